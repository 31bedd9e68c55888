public class Tyres {
    public static double psiToBar(double psi) {
        return psi / 14.5038;
    }

    public static boolean isFlat(double psi) {
        return psi < 15;
    }

    public static int pumpsNeeded(int current, int target) {
        if (current < 0) {
            throw new IllegalArgumentException("negative pressure");
        }
        int pumps = 0;
        while (current < target) {
            current += 2;
            pumps++;
        }
        return pumps;
    }
}
