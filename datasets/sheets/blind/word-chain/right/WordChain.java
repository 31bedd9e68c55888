import java.util.List;

public class WordChain {
    public static boolean isValid(List<String> words) {
        for (int i = 1; i < words.size(); i++) {
            String before = words.get(i - 1);
            String word = words.get(i);
            if (word.charAt(0) != before.charAt(before.length() - 1)) {
                return false;
            }
            if (words.subList(0, i).contains(word)) {
                return false;
            }
        }
        return true;
    }
}
