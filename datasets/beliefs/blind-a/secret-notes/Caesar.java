public class Caesar {
    public static String encode(String text, int shift) {
        String out = "";
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 'a' && c <= 'z') {
                c = (char) ('a' + (c - 'a' + shift) % 26);
            }
            out += c;
        }
        return out;
    }

    public static String decode(String text, int shift) {
        return encode(text, -shift);
    }
}
