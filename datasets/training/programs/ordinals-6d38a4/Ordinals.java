public class Ordinals {
    public static String ordinal(int n) {
        if (n < 1) {
            throw new IllegalArgumentException("bad position");
        }
        if (n % 100 >= 11 && n % 100 <= 13) {
            return n + "th";
        }
        switch (n % 10) {
            case 1:
                return n + "st";
            case 2:
                return n + "nd";
            case 3:
                return n + "rd";
            default:
                return n + "th";
        }
    }
}
