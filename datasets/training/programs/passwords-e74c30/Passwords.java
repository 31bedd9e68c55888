public class Passwords {
    public static boolean isAcceptable(String password) {
        if (password.length() < 8 || password.length() > 20) {
            return false;
        }
        boolean digit = false;
        boolean capital = false;
        for (char c : password.toCharArray()) {
            if (c == ' ') {
                return false;
            }
            digit = digit || Character.isDigit(c);
            capital = capital || Character.isUpperCase(c);
        }
        return digit && capital;
    }
}
