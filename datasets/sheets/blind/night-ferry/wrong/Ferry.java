public class Ferry {
    public static String arrival(int hour, int minute, int crossing) {
        int minutes = minute + crossing;
        int h = hour + minutes / 60;
        int m = minutes % 60;
        if (h > 24) {
            h -= 24;
        }
        return String.format("%02d:%02d", h, m);
    }
}
