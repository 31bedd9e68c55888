public class Factors {
    public static int hcf(int x, int y) {
        int best = 1;
        for (int t = 1; t <= x && t <= y; t++) {
            if (x % t == 0 && y % t == 0) best = t;
        }
        return best;
    }

    public static void main(String[] args) {
        System.out.println("HCF is " + hcf(24, 36));
    }
}
