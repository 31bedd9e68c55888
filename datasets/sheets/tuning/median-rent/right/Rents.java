import java.util.Arrays;

public class Rents {
    public static double median(int[] weeklyRents) {
        int n = weeklyRents.length;
        if (n == 0) {
            return 0;
        }
        int[] sorted = Arrays.copyOf(weeklyRents, n);
        Arrays.sort(sorted);
        if (n % 2 == 1) {
            return sorted[n / 2];
        }
        return (sorted[n / 2 - 1] + sorted[n / 2]) / 2.0;
    }
}
