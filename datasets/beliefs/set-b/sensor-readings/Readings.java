import java.util.Arrays;

public class Readings {

    public static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    public static double range(double[] values) {
        double lo = values[0], hi = values[0];
        for (double v : values) {
            lo = Math.min(lo, v);
            hi = Math.max(hi, v);
        }
        return hi - lo;
    }

    // anything below zero is a sensor glitch
    public static void clearNegatives(int[] values) {
        for (int i = 0; i < values.length - 1; i++) {
            if (values[i] < 0) values[i] = 0;
        }
    }
}
