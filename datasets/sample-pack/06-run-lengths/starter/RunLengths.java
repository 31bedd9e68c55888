public class RunLengths {
  /** Shortens each run of a repeated character to its length and the character. */
  public static String encode(String text) {
    // Write your code here.
    return "";
  }
}
