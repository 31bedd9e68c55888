public class Darts {
    public static int turnScore(int first, int second, int third) {
        return first + second + third;
    }

    public static int treble(int number) {
        return number * 3;
    }

    public static boolean isBust(int remaining, int scored) {
        return scored >= remaining;
    }
}
