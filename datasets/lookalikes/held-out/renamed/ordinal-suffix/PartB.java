// second attempt
public class PartB {
    public static String doIt(int a) {
        if (a < 1) {
            throw new IllegalArgumentException("Position must be positive");
        }
        if (a % 100 >= 11 && a % 100 <= 13) {
            return a + "th";
        }
        return switch (a % 10) {
            case 1 -> a + "st";
            case 2 -> a + "nd";
            case 3 -> a + "rd";
            default -> a + "th";
        };
    }
}
