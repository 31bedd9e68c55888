public class Sorter {
  /** Returns the values from the smallest to the largest. */
  public static int[] sort(int[] values) {
    int[] sorted = values.clone();
    for (int i = 1; i < sorted.length; i++) {
      for (int j = i; j > 0 && sorted[j - 1] > sorted[j]; j--) {
        int held = sorted[j];
        sorted[j] = sorted[j - 1];
        sorted[j - 1] = held;
      }
    }
    return sorted;
  }
}
