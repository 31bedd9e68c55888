public class Lottery {
    static long fact(int x) {
        long f = 1;
        for (int i = 2; i <= x; i++) f *= i;
        return f;
    }

    public static long nCr(int n, int r) {
        return fact(n) / (fact(r) * fact(n - r));
    }
}
