public class Backtrack {
    public static boolean addsUpTo(int[] weights, int goal) {
        return explore(weights, 0, goal);
    }

    private static boolean explore(int[] weights, int idx, int goal) {
        if (idx == weights.length) {
            return goal == 0;
        }
        return explore(weights, idx + 1, goal - weights[idx]) || explore(weights, idx + 1, goal);
    }
}
