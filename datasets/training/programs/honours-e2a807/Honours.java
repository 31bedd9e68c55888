public class Honours {
    public static String classify(int mark) {
        if (mark < 0 || mark > 100) {
            return "Invalid";
        }
        if (mark >= 70) {
            return "First";
        }
        if (mark >= 60) {
            return "Upper second";
        }
        if (mark >= 50) {
            return "Lower second";
        }
        return mark >= 40 ? "Third" : "Fail";
    }
}
