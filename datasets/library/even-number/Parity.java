public class Parity {
  /** Tells whether a number is even. */
  public static boolean isEven(int number) {
    return number % 2 == 0;
  }
}
