public class SignUp {
    public static boolean looksLikeEmail(String s) {
        int at = s.indexOf('@');
        return at > 0
                && at == s.lastIndexOf('@')
                && s.indexOf('.', at) > at + 1
                && !s.endsWith(".");
    }
}
