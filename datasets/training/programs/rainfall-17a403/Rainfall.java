public class Rainfall {
    public static int wetDays(int[] mm) {
        int count = 0;
        for (int reading : mm) {
            if (reading >= 2) {
                count++;
            }
        }
        return count;
    }

    public static int longestDrySpell(int[] mm) {
        int best = 0;
        int run = 0;
        for (int reading : mm) {
            if (reading == 0) {
                run++;
            } else {
                best = Math.max(best, run);
                run = 0;
            }
        }
        return Math.max(best, run);
    }
}
