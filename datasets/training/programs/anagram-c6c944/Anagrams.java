import java.util.Arrays;

public class Anagrams {
  /** Tells whether two words have the same letters, ignoring case. */
  public static boolean areAnagrams(String first, String second) {
    return Arrays.equals(sortedLetters(first), sortedLetters(second));
  }

  private static char[] sortedLetters(String word) {
    char[] letters = word.toLowerCase().toCharArray();
    Arrays.sort(letters);
    return letters;
  }
}
