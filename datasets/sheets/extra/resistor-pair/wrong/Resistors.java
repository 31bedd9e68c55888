public class Resistors {
    public static double combined(int a, int b, boolean parallel) {
        if (a < 0 || b < 0) {
            return -1.0;
        }
        if (!parallel) {
            return a + b;
        }
        if (a == 0 || b == 0) {
            return 0.0;
        }
        return (double) (a * b / (a + b));
    }
}
