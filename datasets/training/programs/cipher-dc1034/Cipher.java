public class Cipher {
    public static String encode(String text, int shift) {
        if (shift < 0 || shift > 25) {
            throw new IllegalArgumentException("bad shift");
        }
        String result = "";
        for (char c : text.toCharArray()) {
            if (c >= 'a' && c <= 'z') {
                result += (char) ('a' + (c - 'a' + shift) % 26);
            } else if (c >= 'A' && c <= 'Z') {
                result += (char) ('A' + (c - 'A' + shift) % 26);
            } else {
                result += c;
            }
        }
        return result;
    }
}
