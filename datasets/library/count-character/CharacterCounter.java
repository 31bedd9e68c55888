public class CharacterCounter {
  /** Counts how often a character occurs in a text. */
  public static int count(String text, char wanted) {
    int count = 0;
    for (char letter : text.toCharArray()) {
      if (letter == wanted) {
        count++;
      }
    }
    return count;
  }
}
