public class ArraySmallest {
  /** Returns the smallest of the values. */
  public static int smallest(int[] values) {
    int smallest = values[0];
    for (int value : values) {
      if (value < smallest) {
        smallest = value;
      }
    }
    return smallest;
  }
}
