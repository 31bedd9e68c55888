public class Q5 {
    public static int f(int n) {
        int c = 0;
        for (int i = 1; i <= n; i++) if (n % i == 0) c++;
        return c;
    }
}
