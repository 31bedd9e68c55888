public class LockerCode {
    public static boolean isAcceptable(String code) {
        if (code.length() != 4) {
            return false;
        }
        for (int i = 0; i < 4; i++) {
            char c = code.charAt(i);
            if (c < '0' || c > '9') {
                return false;
            }
        }
        char first = code.charAt(0);
        if (code.charAt(1) == first && code.charAt(2) == first && code.charAt(3) == first) {
            return false;
        }
        return true;
    }
}
