public class LinAlg {
    public static double inner(double[] u, double[] v) {
        return from(u, v, 0);
    }

    private static double from(double[] u, double[] v, int k) {
        return k >= u.length ? 0 : u[k] * v[k] + from(u, v, k + 1);
    }
}
