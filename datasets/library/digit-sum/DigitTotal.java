public class DigitTotal {
  /** Adds up the digits of a number. */
  public static int sumOfDigits(int number) {
    int sum = 0;
    for (int rest = Math.abs(number); rest > 0; rest /= 10) {
      sum += rest % 10;
    }
    return sum;
  }
}
