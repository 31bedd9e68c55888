public class Occurrences {
  /** Counts how often the target occurs. */
  public static int count(int[] values, int target) {
    int count = 0;
    for (int value : values) {
      if (value == target) {
        count++;
      }
    }
    return count;
  }
}
