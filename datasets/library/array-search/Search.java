public class Search {
  /** Returns the index of the target, or -1 if it is not there. */
  public static int indexOf(int[] values, int target) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] == target) {
        return i;
      }
    }
    return -1;
  }
}
