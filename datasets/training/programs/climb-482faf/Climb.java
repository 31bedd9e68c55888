public class Climb {
    public static int longestIncreasingRun(int[] values) {
        int best = 0, len = 0;
        for (int i = 0; i < values.length; i++) {
            len = i > 0 && values[i] > values[i - 1] ? len + 1 : 1;
            if (len > best) best = len;
        }
        return best;
    }
}
