public class Primes {
  /** Tells whether a number is prime. */
  public static boolean isPrime(int n) {
    for (int divisor = 2; divisor <= n / divisor; divisor++) {
      if (n % divisor == 0) {
        return false;
      }
    }
    return n >= 2;
  }
}
