import java.util.Arrays;

public class WordScramble {
    public static boolean sameLetters(String w1, String w2) {
        return Arrays.equals(alphabetise(w1), alphabetise(w2));
    }

    private static char[] alphabetise(String str) {
        char[] chars = str.toLowerCase().toCharArray();
        Arrays.sort(chars);
        return chars;
    }
}
