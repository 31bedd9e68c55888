public class Profits {
    public static int bestPeriod(int[] days) {
        int most = 0;
        for (int a = 0; a < days.length; a++) {
            int sum = 0;
            for (int b = a; b < days.length; b++) {
                sum += days[b];
                if (sum > most) most = sum;
            }
        }
        return most;
    }
}
