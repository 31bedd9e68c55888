public class NumberPalindromes {
  /** Tells whether a number has the same digits backwards. */
  public static boolean isPalindrome(int number) {
    int reversed = 0;
    for (int rest = number; rest > 0; rest /= 10) {
      reversed = reversed * 10 + rest % 10;
    }
    return reversed == number;
  }
}
