import java.util.Arrays;

public class Stats {
    public static double mean(double[] v) {
        double sum = 0;
        for (double x : v) sum += x;
        return sum / v.length;
    }

    public static double median(double[] v) {
        Arrays.sort(v);
        return v[v.length / 2];
    }

    public static double max(double[] v) {
        double m = 0;
        for (double x : v) if (x > m) m = x;
        return m;
    }

    public static int countAbove(double[] v, double limit) {
        int n = 0;
        for (double x : v) if (x > limit) n++;
        return n;
    }
}
