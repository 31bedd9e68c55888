public class Pressure {
    public static String classify(int systolic, int diastolic) {
        if (systolic < 90 || diastolic < 60) {
            return "low";
        }
        if (systolic >= 140 || diastolic >= 90) {
            return "high";
        }
        return "normal";
    }
}
