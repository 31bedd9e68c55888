public class VowelRemover {
  /** Returns the text without its vowels. */
  public static String removeVowels(String text) {
    return text.replaceAll("[aeiouAEIOU]", "");
  }
}
