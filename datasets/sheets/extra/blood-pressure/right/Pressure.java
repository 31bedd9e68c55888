public class Pressure {
    public static String classify(int systolic, int diastolic) {
        if (systolic >= 140 || diastolic >= 90) {
            return "high";
        }
        if (systolic < 90 || diastolic < 60) {
            return "low";
        }
        return "normal";
    }
}
