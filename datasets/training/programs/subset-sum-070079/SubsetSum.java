public class SubsetSum {
  /** Tells whether some of the numbers, each used at most once, add up to the target. */
  public static boolean canMake(int[] numbers, int target) {
    return canMakeFrom(numbers, 0, target);
  }

  private static boolean canMakeFrom(int[] numbers, int start, int target) {
    if (start == numbers.length) {
      return target == 0;
    }
    return canMakeFrom(numbers, start + 1, target - numbers[start])
        || canMakeFrom(numbers, start + 1, target);
  }
}
