public class Exercise4 {
    public static int check(int a) {
        if (a < 1) {
            throw new IllegalArgumentException("n must be positive");
        }
        int b = 0;
        long c = a;
        while (c != 1) {
            if (c % 2 == 0) {
                c /= 2;
            } else {
                c = 3 * c + 1;
            }
            b++;
        }
        return b;
    }
}
