public class SnailRace {
    public static int fastestTime(int[] times) {
        int best = 0;
        for (int t : times) {
            if (t < best) {
                best = t;
            }
        }
        return best;
    }

    public static int countUnder(int[] times, int limit) {
        int count = 0;
        for (int t : times) {
            if (t < limit) {
                count++;
            }
        }
        return count;
    }

    public static void addPenalty(int[] times, int penalty) {
        for (int i = 0; i < times.length; i++) {
            times[i] += penalty;
        }
    }

    public static int slowestTime(int[] times) {
        int worst = times[0];
        for (int t : times) {
            worst = Math.max(worst, t);
        }
        return worst;
    }
}
