public class Essay {
    public static int wordCount(String text) {
        String trimmed = text.trim();
        if (trimmed.isEmpty()) {
            return 0;
        }
        int count = 1;
        for (int i = 1; i < trimmed.length(); i++) {
            if (trimmed.charAt(i) == ' ') {
                count++;
            }
        }
        return count;
    }
}
