public class Spelling {
    public static boolean hasDouble(String word) {
        String lower = word.toLowerCase();
        for (int i = 1; i < lower.length(); i++) {
            if (lower.charAt(i) == lower.charAt(i - 1)) {
                return true;
            }
        }
        return false;
    }
}
