import java.util.Arrays;

public class Median {
  /** Returns the middle value, or the point halfway between the two middle values. */
  public static double median(int[] values) {
    if (values.length == 0) {
      throw new IllegalArgumentException("There are no values");
    }
    int[] sorted = values.clone();
    Arrays.sort(sorted);
    int middle = sorted.length / 2;
    if (sorted.length % 2 == 1) {
      return sorted[middle];
    }
    return (sorted[middle - 1] + sorted[middle]) / 2.0;
  }
}
