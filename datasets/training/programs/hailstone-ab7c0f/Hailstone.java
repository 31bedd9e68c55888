public class Hailstone {
    public static int nextTerm(int n) {
        if (n % 2 == 0) {
            return n / 2;
        }
        return 3 * n + 1;
    }

    public static int stepsToOne(int n) {
        if (n < 1) {
            throw new IllegalArgumentException("bad start");
        }
        int steps = 0;
        while (n != 1) {
            n = nextTerm(n);
            steps++;
        }
        return steps;
    }
}
