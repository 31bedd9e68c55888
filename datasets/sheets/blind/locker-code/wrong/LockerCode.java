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
        return true;
    }
}
