public class Consonants {
  /** Counts the letters that are not vowels. */
  public static int countConsonants(String text) {
    int count = 0;
    for (char letter : text.toLowerCase().toCharArray()) {
      if (Character.isLetter(letter) && "aeiou".indexOf(letter) < 0) {
        count++;
      }
    }
    return count;
  }
}
