public class TimeFormat {
    public static String formatTime(int hours, int minutes) {
        int h = hours % 12 == 0 ? 12 : hours % 12;
        return String.format("%d:%02d %s", h, minutes, hours < 12 ? "am" : "pm");
    }
}
