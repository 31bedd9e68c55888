public class Binomial {
  /** Counts the ways to choose k things from n, by Pascal's rule. */
  public static int choose(int n, int k) {
    if (k < 0 || k > n) {
      throw new IllegalArgumentException("k must be from 0 to n");
    }
    if (k == 0 || k == n) {
      return 1;
    }
    return choose(n - 1, k - 1) + choose(n - 1, k);
  }
}
