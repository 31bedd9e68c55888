public class DigitCounter {
  /** Counts the digits of a number. */
  public static int countDigits(int number) {
    int count = 1;
    for (int rest = Math.abs(number); rest >= 10; rest /= 10) {
      count++;
    }
    return count;
  }
}
