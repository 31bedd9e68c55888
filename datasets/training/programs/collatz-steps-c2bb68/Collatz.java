public class Collatz {
  /** Counts the steps of halving, or tripling and adding one, that take n to 1. */
  public static int collatzSteps(int n) {
    if (n < 1) {
      throw new IllegalArgumentException("n must be positive");
    }
    int steps = 0;
    long current = n;
    while (current != 1) {
      if (current % 2 == 0) {
        current /= 2;
      } else {
        current = 3 * current + 1;
      }
      steps++;
    }
    return steps;
  }
}
