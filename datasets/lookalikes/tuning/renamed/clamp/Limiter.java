public class Limiter {
    public static int keepInRange(int x, int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException("low must not be above high");
        }
        if (x < min) {
            return min;
        }
        if (x > max) {
            return max;
        }
        return x;
    }
}
