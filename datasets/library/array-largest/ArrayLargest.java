public class ArrayLargest {
  /** Returns the largest of the values. */
  public static int largest(int[] values) {
    int largest = values[0];
    for (int value : values) {
      if (value > largest) {
        largest = value;
      }
    }
    return largest;
  }
}
