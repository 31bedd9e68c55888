public class WordCounter {
  /** Counts the words, which have spaces between them. */
  public static int countWords(String sentence) {
    return sentence.isBlank() ? 0 : sentence.trim().split(" +").length;
  }
}
