public class DryCleaner {
    public static int bill(int shirts, int suits, boolean sameDay) {
        int total = shirts / 3 * 10 + shirts % 3 * 4 + suits * 12;
        if (sameDay && shirts > 0 && suits > 0) {
            total += 5;
        }
        return total;
    }
}
