public class Telegram {
    public static String shorten(String message) {
        String result = "";
        for (int i = 0; i < message.length(); i++) {
            char c = message.charAt(i);
            boolean vowel = "aeiou".indexOf(Character.toLowerCase(c)) >= 0;
            boolean startsWord = i == 0 || message.charAt(i - 1) == ' ';
            if (!vowel || startsWord) {
                result += c;
            }
        }
        return result;
    }
}
