public class Harbour {
    public static String flag(double knots) {
        if (knots < 0) {
            throw new IllegalArgumentException("negative wind speed");
        }
        if (knots < 4.0) {
            return "white";
        } else if (knots < 16.5) {
            return "green";
        } else if (knots < 25.7) {
            return "amber";
        } else {
            return "red";
        }
    }
}
