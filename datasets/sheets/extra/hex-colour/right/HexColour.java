public class HexColour {
    public static boolean isValid(String code) {
        if (code.length() != 7 || code.charAt(0) != '#') {
            return false;
        }
        for (int i = 1; i < 7; i++) {
            char c = Character.toLowerCase(code.charAt(i));
            boolean digit = c >= '0' && c <= '9';
            boolean letter = c >= 'a' && c <= 'f';
            if (!digit && !letter) {
                return false;
            }
        }
        return true;
    }
}
