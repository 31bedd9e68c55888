public class RunLengths {
  /** Shortens each run of a repeated character to its length and the character. */
  public static String encode(String text) {
    StringBuilder result = new StringBuilder();
    int start = 0;
    while (start < text.length()) {
      char symbol = text.charAt(start);
      int end = start + 1;
      while (end < text.length() && text.charAt(end) == symbol) {
        end++;
      }
      int length = end - start;
      if (length > 1) {
        result.append(length);
      }
      result.append(symbol);
      start = end;
    }
    return result.toString();
  }
}
