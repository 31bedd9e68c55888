public class RunLength {
  /** Replaces each run of a character with the character and the length of the run. */
  public static String encode(String text) {
    StringBuilder encoded = new StringBuilder();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && text.charAt(end) == text.charAt(start)) {
        end++;
      }
      encoded.append(text.charAt(start)).append(end - start);
      start = end;
    }
    return encoded.toString();
  }
}
