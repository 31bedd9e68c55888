public class Vowels {
  /** Counts the vowels in a text, in either case. */
  public static int countVowels(String text) {
    int count = 0;
    for (char letter : text.toLowerCase().toCharArray()) {
      if ("aeiou".indexOf(letter) >= 0) {
        count++;
      }
    }
    return count;
  }
}
