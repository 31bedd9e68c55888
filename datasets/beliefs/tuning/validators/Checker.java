public class Checker {

    /* at least 8 characters and has a digit */
    public boolean isStrongPassword(String pw) {
        return pw.length() > 8 && hasDigit(pw);
    }

    public boolean isValidEmail(String s) {
        if (s == null) {
            return false;
        }
        return s.contains("@") && s.contains(".");
    }

    private boolean hasDigit(String s) {
        for (int i = 0; i < s.length(); i++) {
            if (Character.isDigit(s.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
