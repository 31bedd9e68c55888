public class AlphabetCheck {
    public static boolean hasAllLetters(String phrase) {
        String small = phrase.toLowerCase();
        for (char ch = 'a'; ch <= 'z'; ch++) {
            if (small.indexOf(ch) < 0) {
                return false;
            }
        }
        return true;
    }
}
