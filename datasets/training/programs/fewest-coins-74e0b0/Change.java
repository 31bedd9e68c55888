public class Change {
  private static final int[] COINS = {25, 10, 5, 1};

  /** Counts the fewest coins of 25, 10, 5 and 1 cents that make an amount. */
  public static int fewestCoins(int cents) {
    if (cents < 0) {
      throw new IllegalArgumentException("Amount must not be negative");
    }
    int count = 0;
    for (int coin : COINS) {
      count += cents / coin;
      cents %= coin;
    }
    return count;
  }
}
