public class Towers {
    static int solve(int n, char from, char to, char spare) {
        if (n == 1) return 1;
        int before = solve(n - 1, from, spare, to);
        int after = solve(n - 1, spare, to, from);
        return before + 1 + after;
    }

    public static int minimumMoves(int n) {
        return solve(n, 'A', 'C', 'B');
    }
}
