public class Frost {
    public static int longestSnap(int[] lows) {
        int best = 0;
        int run = 0;
        for (int low : lows) {
            if (low < 0) {
                run++;
            } else {
                best = Math.max(best, run);
                run = 0;
            }
        }
        return Math.max(best, run);
    }
}
