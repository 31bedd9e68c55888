public class PerfectNumber {
  /** Tells whether a number equals the sum of its smaller divisors. */
  public static boolean isPerfect(int number) {
    if (number < 1) {
      return false;
    }
    int sum = 0;
    for (int divisor = 1; divisor <= number / 2; divisor++) {
      if (number % divisor == 0) {
        sum += divisor;
      }
    }
    return sum == number;
  }
}
