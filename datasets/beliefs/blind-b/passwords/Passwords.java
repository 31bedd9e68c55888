public class Passwords {
    public static boolean hasDigit(String pw) {
        boolean found = false;
        for (int i = 0; i < pw.length(); i++) {
            if (Character.isDigit(pw.charAt(i))) {
                found = true;
            } else {
                found = false;
            }
        }
        return found;
    }

    public static String rate(String pw) {
        if (pw.length() < 8) {
            return "weak";
        }
        if (hasDigit(pw)) {
            return "strong";
        }
        return "medium";
    }

    // hides everything but the last two characters
    public static String mask(String pw) {
        String stars = "";
        for (int i = 0; i < pw.length() - 2; i++) {
            stars += "*";
        }
        return stars + pw.substring(pw.length() - 2);
    }
}
