public class Runs {
  /** Returns the length of the longest stretch of equal neighbours. */
  public static int longestRun(int[] values) {
    int longest = 0;
    int current = 0;
    for (int i = 0; i < values.length; i++) {
      if (i > 0 && values[i] == values[i - 1]) {
        current++;
      } else {
        current = 1;
      }
      longest = Math.max(longest, current);
    }
    return longest;
  }
}
