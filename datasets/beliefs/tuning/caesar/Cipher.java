/**
 * Caesar cipher homework
 */
public class Cipher {

    public static String encrypt(String msg, int shift) {
        String out = "";
        for (int i = 0; i < msg.length(); i++) {
            out += shiftChar(msg.charAt(i), shift);
        }
        return out;
    }

    public static String decrypt(String msg, int shift) {
        return encrypt(msg, -shift);
    }

    private static char shiftChar(char c, int k) {
        if (c == ' ') return c;
        return (char) (c + k); // TODO wrap around
    }
}
