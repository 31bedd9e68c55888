public class PigLatin {
  /** Moves a word's leading consonants to its end and adds "ay", or adds "way" if it has none. */
  public static String translate(String word) {
    if (word.isEmpty()) {
      throw new IllegalArgumentException("Word must not be empty");
    }
    int split = 0;
    while (split < word.length() && "aeiou".indexOf(word.charAt(split)) < 0) {
      split++;
    }
    if (split == 0) {
      return word + "way";
    }
    return word.substring(split) + word.substring(0, split) + "ay";
  }
}
