public class Rainfall {
  /** Returns the largest number of days in a row with no rain. */
  public static int longestDrySpell(int[] millimetres) {
    int longest = 0;
    int current = 0;
    for (int rain : millimetres) {
      if (rain < 0) {
        throw new IllegalArgumentException("Rainfall cannot be negative");
      }
      if (rain == 0) {
        current++;
        longest = Math.max(longest, current);
      } else {
        current = 0;
      }
    }
    return longest;
  }
}
