public class Membership {
  /** Tells whether the target is among the values. */
  public static boolean contains(int[] values, int target) {
    for (int value : values) {
      if (value == target) {
        return true;
      }
    }
    return false;
  }
}
