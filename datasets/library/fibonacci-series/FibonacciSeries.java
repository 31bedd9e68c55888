public class FibonacciSeries {
  /** Returns the first Fibonacci numbers, starting 0, 1. */
  public static int[] series(int count) {
    int[] terms = new int[count];
    for (int i = 0; i < count; i++) {
      terms[i] = i < 2 ? i : terms[i - 1] + terms[i - 2];
    }
    return terms;
  }
}
