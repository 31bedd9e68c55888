public class Gcd {
  /** Returns the largest number that divides both a and b. */
  public static int gcd(int a, int b) {
    if (a < 0 || b < 0) {
      throw new IllegalArgumentException("Numbers must not be negative");
    }
    while (b != 0) {
      int remainder = a % b;
      a = b;
      b = remainder;
    }
    return a;
  }
}
