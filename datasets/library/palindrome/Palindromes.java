public class Palindromes {
  /** Tells whether a word reads the same backwards. */
  public static boolean isPalindrome(String word) {
    for (int i = 0; i < word.length() / 2; i++) {
      if (word.charAt(i) != word.charAt(word.length() - 1 - i)) {
        return false;
      }
    }
    return true;
  }
}
