public class Allotment {
    public static int mildestPlot(int[] lows) {
        if (lows.length == 0) {
            return -1;
        }
        int best = 0;
        int highest = lows[0];
        for (int i = 0; i < lows.length; i++) {
            if (lows[i] > highest) {
                highest = lows[i];
                best = i;
            }
        }
        return best;
    }
}
