/** A current account that may go below zero, as far as its overdraft limit. Money is in cents. */
public class Account {
  private static final long OVERDRAFT_FEE = 500;

  private final String owner;
  private final long limit;
  private long balance;
  private int transactions;

  public Account(String owner, long limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("Negative overdraft limit");
    }
    this.owner = owner;
    this.limit = limit;
  }

  public void deposit(long amount) {
    requirePositive(amount);
    balance += amount;
    transactions++;
  }

  /** Pays out if the limit allows it. A payment that ends below zero also costs a fee. */
  public boolean withdraw(long amount) {
    requirePositive(amount);
    long cost = amount > balance ? amount + OVERDRAFT_FEE : amount;
    if (balance - cost < -limit) {
      return false;
    }
    balance -= cost;
    transactions++;
    return true;
  }

  public boolean isOverdrawn() {
    return balance < 0;
  }

  public long getBalance() {
    return balance;
  }

  public int getTransactions() {
    return transactions;
  }

  public String getOwner() {
    return owner;
  }

  private static void requirePositive(long amount) {
    if (amount <= 0) {
      throw new IllegalArgumentException("Amount must be positive");
    }
  }
}
