public class Armstrong {
  /** Tells whether a number is the sum of its digits, each raised to the number of digits. */
  public static boolean isArmstrong(int number) {
    if (number < 0) {
      return false;
    }
    int length = String.valueOf(number).length();
    long sum = 0;
    for (int rest = number; rest > 0; rest /= 10) {
      sum += (long) Math.pow(rest % 10, length);
    }
    return sum == number;
  }
}
