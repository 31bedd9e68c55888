public class Catalan {
    public static int catalan(int n) {
        if (n < 2) return 1;
        int total = 0;
        for (int i = 0; i < n; i++) total += catalan(i) * catalan(n - 1 - i);
        return total;
    }
}
