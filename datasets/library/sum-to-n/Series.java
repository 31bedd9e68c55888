public class Series {
  /** Adds up the whole numbers from 1 to n. */
  public static int sumTo(int n) {
    int sum = 0;
    for (int term = 1; term <= n; term++) {
      sum += term;
    }
    return sum;
  }
}
