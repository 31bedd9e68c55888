public class Rainfall {
  /** Returns the largest number of days in a row with no rain. */
  public static int longestDrySpell(int[] millimetres) {
    // Write your code here.
    return 0;
  }
}
