public class Prefixes {
  /** Returns the longest text that both words start with. */
  public static String commonPrefix(String first, String second) {
    int limit = Math.min(first.length(), second.length());
    int length = 0;
    while (length < limit && first.charAt(length) == second.charAt(length)) {
      length++;
    }
    return first.substring(0, length);
  }
}
