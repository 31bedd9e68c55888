public class SunIndex {
    public static String category(int uv) {
        if (uv <= 2) {
            return "Low";
        } else if (uv <= 5) {
            return "Moderate";
        } else if (uv <= 7) {
            return "High";
        } else if (uv <= 10) {
            return "Very high";
        }
        return "Extreme";
    }
}
