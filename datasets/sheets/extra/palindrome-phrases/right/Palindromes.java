public class Palindromes {
    public static boolean isPalindrome(String phrase) {
        String letters = "";
        for (char c : phrase.toCharArray()) {
            if (Character.isLetter(c)) {
                letters += Character.toLowerCase(c);
            }
        }
        int n = letters.length();
        for (int i = 0; i < n / 2; i++) {
            if (letters.charAt(i) != letters.charAt(n - 1 - i)) {
                return false;
            }
        }
        return true;
    }
}
