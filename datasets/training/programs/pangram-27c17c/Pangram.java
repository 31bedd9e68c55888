public class Pangram {
  /** Tells whether a sentence uses every letter of the alphabet. */
  public static boolean isPangram(String sentence) {
    String lower = sentence.toLowerCase();
    for (char letter = 'a'; letter <= 'z'; letter++) {
      if (lower.indexOf(letter) < 0) {
        return false;
      }
    }
    return true;
  }
}
