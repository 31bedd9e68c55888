public class Morse {
    public static int dots(String code) {
        return code.replace("-", "").length();
    }

    public static int dashes(String code) {
        return code.length() - code.replace("-", "").length();
    }

    public static String enc(char c) {
        if (c == 'S') {
            return "...";
        }
        if (c == 'O') {
            return "---";
        }
        return null;
    }

    private static int beepMs(int units) {
        return units * 60;
    }
}
