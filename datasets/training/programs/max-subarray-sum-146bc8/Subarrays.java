public class Subarrays {
  /** Returns the largest total of one or more neighbouring values. */
  public static int maxSubarraySum(int[] values) {
    if (values.length == 0) {
      throw new IllegalArgumentException("There are no values");
    }
    int best = values[0];
    int endingHere = values[0];
    for (int i = 1; i < values.length; i++) {
      endingHere = Math.max(values[i], endingHere + values[i]);
      best = Math.max(best, endingHere);
    }
    return best;
  }
}
