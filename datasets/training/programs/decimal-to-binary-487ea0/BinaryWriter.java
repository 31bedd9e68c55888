public class BinaryWriter {
  /** Writes a number in base two. */
  public static String toBinary(int number) {
    if (number < 0) {
      throw new IllegalArgumentException("Number must not be negative");
    }
    if (number < 2) {
      return String.valueOf(number);
    }
    return toBinary(number / 2) + number % 2;
  }
}
