public class Notes {
    public static String hideVowels(String text) {
        return text.replaceAll("[aeiou]", "*");
    }

    public static String lastFour(String text) {
        return text.substring(text.length() - 4);
    }

    public static boolean hasDoubleLetter(String word) {
        for (int i = 0; i < word.length() - 2; i++) {
            if (word.charAt(i) == word.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }
}
