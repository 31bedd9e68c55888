public class Hailstone {
  /** Returns how many steps it takes to get from start to 1. */
  public static int steps(int start) {
    // Write your code here.
    return 0;
  }

  /** Returns the largest number on the way from start to 1. */
  public static int peak(int start) {
    // Write your code here.
    return 0;
  }
}
