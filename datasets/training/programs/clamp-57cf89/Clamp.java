public class Clamp {
  /** Returns the value, or the nearer limit if it lies outside low to high. */
  public static int clamp(int value, int low, int high) {
    if (low > high) {
      throw new IllegalArgumentException("low must not be above high");
    }
    if (value < low) {
      return low;
    }
    if (value > high) {
      return high;
    }
    return value;
  }
}
