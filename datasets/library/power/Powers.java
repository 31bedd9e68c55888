public class Powers {
  /** Raises a base to an exponent that is not negative. */
  public static long power(int base, int exponent) {
    long result = 1;
    for (int i = 0; i < exponent; i++) {
      result *= base;
    }
    return result;
  }
}
