public class KilnLog {
    public static int spread(int[] readings) {
        if (readings.length == 0) {
            return 0;
        }
        int high = -1;
        int low = Integer.MAX_VALUE;
        for (int reading : readings) {
            if (reading != -1) {
                high = Math.max(high, reading);
                low = Math.min(low, reading);
            }
        }
        if (high == -1) {
            return 0;
        }
        return high - low;
    }
}
