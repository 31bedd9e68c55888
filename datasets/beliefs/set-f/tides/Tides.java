import java.util.*;

public class Tides {
    public static double range(double[] levels) {
        double hi = levels[0];
        double lo = levels[0];
        for (double x : levels) {
            hi = Math.max(hi, x);
            lo = Math.min(lo, x);
        }
        return hi - lo;
    }

    public static int countAbove(double[] levels, double limit) {
        int c = 0;
        for (double x : levels) {
            if (x >= limit) {
                c++;
            }
        }
        return c;
    }

    public static void raiseAll(double[] levels, double amount) {
        for (double x : levels) {
            x += amount;
        }
    }
}
