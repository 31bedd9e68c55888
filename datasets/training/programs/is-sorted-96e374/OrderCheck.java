public class OrderCheck {
  /** Tells whether no number is smaller than the one before it. */
  public static boolean isSorted(int[] numbers) {
    for (int i = 1; i < numbers.length; i++) {
      if (numbers[i] < numbers[i - 1]) {
        return false;
      }
    }
    return true;
  }
}
