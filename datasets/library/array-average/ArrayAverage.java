public class ArrayAverage {
  /** Returns the mean of the values. */
  public static double average(int[] values) {
    if (values.length == 0) {
      throw new IllegalArgumentException("there are no values");
    }
    double total = 0;
    for (int value : values) {
      total += value;
    }
    return total / values.length;
  }
}
