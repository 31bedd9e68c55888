public class ClockMaths {

    public static int toMinutes(int hours, int minutes) {
        return hours * 60 + minutes;
    }

    public static String formatTime(int hour, int minute) {
        return hour + ":" + minute;
    }

    public static int to12Hour(int hour24) {
        return hour24 % 12;
    }
}
