// Exercise 11
public class SecretMessage {
    static final String ABC = "abcdefghijklmnopqrstuvwxyz";

    public static String scramble(String text, int key) {
        String out = "";
        for (int i = 0; i < text.length(); i++) {
            int at = ABC.indexOf(text.charAt(i));
            if (at == -1) out += text.charAt(i);
            else out += ABC.charAt((at + key) % 26);
        }
        return out;
    }
}
