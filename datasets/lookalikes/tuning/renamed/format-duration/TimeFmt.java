public class TimeFmt {
    public static String hms(int secs) {
        if (secs < 0) {
            throw new IllegalArgumentException("Duration must not be negative");
        }
        int h = secs / 3600;
        int m = secs % 3600 / 60;
        int s = secs % 60;
        return String.format("%d:%02d:%02d", h, m, s);
    }
}
