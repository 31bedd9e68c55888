public class Rainfall {
    public static int total(int[] mm) {
        int sum = 0;
        for (int i = 0; i < mm.length; i++) {
            sum += mm[i];
        }
        return sum;
    }

    public static double average(int[] mm) {
        return total(mm) / mm.length;
    }

    public static int wettest(int[] mm) {
        int best = mm[0];
        for (int x : mm) {
            if (x > best) best = x;
        }
        return best;
    }

    public static int dryDays(int[] mm) {
        int count = 0;
        for (int x : mm) {
            if (x == 0) count++;
        }
        return count;
    }
}
