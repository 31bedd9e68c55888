// Exercise 10
public class Cashier {
  private static final int[] DENOMS = {25, 10, 5, 1};

  public static int minPieces(int amt) {
    if (amt < 0) {
      throw new IllegalArgumentException("Amount must not be negative");
    }
    int pieces = 0;
    for (int d : DENOMS) {
      pieces += amt / d;
      amt %= d;
    }
    return pieces;
  }
}
