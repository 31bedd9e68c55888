public class DigitReverser {
  /** Returns the number with its digits in reverse order. */
  public static int reverseDigits(int number) {
    int reversed = 0;
    for (int rest = number; rest != 0; rest /= 10) {
      reversed = reversed * 10 + rest % 10;
    }
    return reversed;
  }
}
