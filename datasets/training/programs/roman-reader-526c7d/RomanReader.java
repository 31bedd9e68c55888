// Exercise 2
public class RomanReader {
  static int value(char c) {
    int[] v = {1, 5, 10, 50, 100, 500, 1000};
    return v["IVXLCDM".indexOf(c)];
  }

  public static int fromRoman(String numeral) {
    int total = 0;
    for (int i = 0; i < numeral.length(); i++) {
      int v = value(numeral.charAt(i));
      if (i + 1 < numeral.length() && v < value(numeral.charAt(i + 1))) total -= v;
      else total += v;
    }
    return total;
  }
}
