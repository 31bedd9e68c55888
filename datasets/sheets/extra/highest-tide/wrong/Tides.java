public class Tides {
    public static int highestAt(int[] levels) {
        if (levels.length == 0) {
            return -1;
        }
        int best = 0;
        for (int i = 1; i < levels.length; i++) {
            if (levels[i] >= levels[best]) {
                best = i;
            }
        }
        return best;
    }
}
