public class BinaryReader {
  /** Reads a string of ones and zeros as a number. */
  public static int toDecimal(String bits) {
    if (bits.isEmpty()) {
      throw new IllegalArgumentException("There are no bits");
    }
    int value = 0;
    for (char bit : bits.toCharArray()) {
      if (bit != '0' && bit != '1') {
        throw new IllegalArgumentException("Not a bit: " + bit);
      }
      value = value * 2 + (bit - '0');
    }
    return value;
  }
}
