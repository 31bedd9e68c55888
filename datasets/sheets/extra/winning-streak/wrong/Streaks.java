import java.util.List;

public class Streaks {
    public static int longestStreak(List<Integer> results) {
        int best = 0;
        int run = 0;
        for (int result : results) {
            if (result > 0) {
                run++;
            } else {
                best = Math.max(best, run);
                run = 0;
            }
        }
        return best;
    }
}
