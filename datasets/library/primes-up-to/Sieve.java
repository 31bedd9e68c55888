import java.util.ArrayList;
import java.util.List;

public class Sieve {
  /** Lists the primes up to and including the limit. */
  public static List<Integer> primesUpTo(int limit) {
    List<Integer> primes = new ArrayList<>();
    boolean[] crossedOut = new boolean[limit + 1];
    for (int n = 2; n <= limit; n++) {
      if (!crossedOut[n]) {
        primes.add(n);
        for (int multiple = 2 * n; multiple <= limit; multiple += n) {
          crossedOut[multiple] = true;
        }
      }
    }
    return primes;
  }
}
