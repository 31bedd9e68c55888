public class Reverser {
  /** Returns the text backwards. */
  public static String reverse(String text) {
    String reversed = "";
    for (int i = text.length() - 1; i >= 0; i--) {
      reversed += text.charAt(i);
    }
    return reversed;
  }
}
