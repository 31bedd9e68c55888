public class Bowling {
    public static boolean isSpare(int first, int second) {
        return first + second == 10;
    }

    public static int pinsLeft(int first, int second) {
        return 10 - first - second;
    }

    public static int tot(int[] rolls) {
        int t = 0;
        for (int i = 1; i < rolls.length; i++) {
            t += rolls[i];
        }
        return t;
    }

    public static int gutters(int[] rolls) {
        int n = 0;
        for (int r : rolls) {
            if (r == 0) {
                n++;
            }
        }
        return n;
    }
}
