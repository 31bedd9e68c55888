public class RomanNumerals {
  private static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
  private static final String[] SYMBOLS = {
    "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"
  };

  /** Writes a number from 1 to 3999 in Roman numerals. */
  public static String toRoman(int number) {
    if (number < 1 || number > 3999) {
      throw new IllegalArgumentException("Number must be from 1 to 3999");
    }
    StringBuilder numeral = new StringBuilder();
    for (int i = 0; i < VALUES.length; i++) {
      while (number >= VALUES[i]) {
        numeral.append(SYMBOLS[i]);
        number -= VALUES[i];
      }
    }
    return numeral.toString();
  }
}
