public class Factorials {
  /** Multiplies the whole numbers from 1 to n. */
  public static long factorial(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("n must not be negative");
    }
    long product = 1;
    for (int factor = 2; factor <= n; factor++) {
      product *= factor;
    }
    return product;
  }
}
