public class Rainfall {
    public static int longestDrySpell(int[] mm) {
        int best = 0;
        int run = 0;
        for (int i = 0; i < mm.length; i++) {
            if (mm[i] == 0) {
                run++;
            } else {
                best = Math.max(best, run);
                run = 0;
            }
        }
        return best;
    }
}
