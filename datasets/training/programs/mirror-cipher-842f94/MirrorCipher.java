public class MirrorCipher {
    public static String encrypt(String message) {
        StringBuilder secret = new StringBuilder();
        for (char c : message.toCharArray())
            secret.append(c >= 'a' && c <= 'z' ? (char) ('z' - (c - 'a')) : c);
        return secret.toString();
    }
}
