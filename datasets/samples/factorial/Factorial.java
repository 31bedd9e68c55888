public class Factorial {

  /** Multiplies all the whole numbers from 1 up to n. */
  public static long factorial(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("n cannot be negative");
    }
    long product = 1;
    for (int factor = n; factor > 1; factor--) {
      product *= factor;
    }
    return product;
  }
}
