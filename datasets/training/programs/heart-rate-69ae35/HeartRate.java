public class HeartRate {
    public static int maxRate(int age) {
        if (age < 10 || age > 100) {
            throw new IllegalArgumentException("bad age");
        }
        return 220 - age;
    }

    public static double target(int age, int resting, double effort) {
        return resting + effort * (maxRate(age) - resting);
    }

    public static String describeResting(int bpm) {
        if (bpm < 60) {
            return "low";
        }
        if (bpm <= 100) {
            return "normal";
        }
        return "high";
    }
}
