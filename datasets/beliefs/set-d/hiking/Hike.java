public class Hike {
    public static int climb(int[] heights) {
        int up = 0;
        for (int i = 1; i < heights.length; i++) {
            up += Math.abs(heights[i] - heights[i - 1]);
        }
        return up;
    }

    public static int peak(int[] heights) {
        int best = 0;
        for (int h : heights) {
            best = Math.max(best, h);
        }
        return best;
    }

    public static String rate(double km) {
        if (km < 5) {
            return "easy stroll";
        }
        if (km < 15) {
            return "decent walk";
        }
        return "hard slog";
    }
}
