public class Tides {
    public static int countHighs(int[] levels) {
        int highs = 0;
        for (int i = 1; i < levels.length - 1; i++) {
            if (levels[i] > levels[i - 1] && levels[i] > levels[i + 1]) {
                highs++;
            }
        }
        return highs;
    }
}
