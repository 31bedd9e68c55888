public class Capitaliser {
  /** Starts each word with a capital letter. */
  public static String capitalise(String sentence) {
    char[] letters = sentence.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (i == 0 || letters[i - 1] == ' ') {
        letters[i] = Character.toUpperCase(letters[i]);
      }
    }
    return new String(letters);
  }
}
