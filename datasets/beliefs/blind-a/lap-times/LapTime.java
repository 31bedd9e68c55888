public class LapTime {
    // 135 seconds is shown as 2:15
    public static String format(int seconds) {
        int m = seconds / 60;
        int s = seconds % 60;
        return m + ":" + s;
    }

    public static int toSeconds(String time) {
        String[] bits = time.split(":");
        return Integer.parseInt(bits[0]) * 60 + Integer.parseInt(bits[1]);
    }

    public static double speedKmh(double km, int seconds) {
        return km / (seconds / 3600.0);
    }
}
