public class ClockFace {
    public static String toTwelveHour(int hour, int minute) {
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59) {
            return "invalid";
        }
        String suffix = hour >= 12 ? "pm" : "am";
        int shown = hour % 12;
        if (shown == 0) {
            shown = 12;
        }
        return shown + ":" + (minute < 10 ? "0" : "") + minute + " " + suffix;
    }
}
