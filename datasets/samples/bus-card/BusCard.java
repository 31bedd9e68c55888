/** A prepaid card for the bus. Every ride costs the same. */
public class BusCard {
  private static final double FARE = 2.5;

  private double credit;
  private int rides;

  public BusCard(double credit) {
    this.credit = credit;
  }

  public void topUp(double amount) {
    if (amount <= 0) {
      throw new IllegalArgumentException("The amount must be more than zero");
    }
    credit += amount;
  }

  /** Pays for one ride, if there is enough credit. */
  public void ride() {
    if (credit >= FARE) {
      credit -= FARE;
      rides++;
    }
  }

  public double getCredit() {
    return credit;
  }

  public int getRides() {
    return rides;
  }
}
