public class Commission {
    private static final double LOWER = 2000;
    private static final double UPPER = 10000;
    private static final double LOW_PERCENT = 4;
    private static final double HIGH_PERCENT = 7;
    private static final double BONUS_SALES = 5000;
    private static final double BONUS = 50;

    public static double earned(double sales, int returns) {
        double pay = 0;
        if (sales > LOWER) {
            pay += (Math.min(sales, UPPER) - LOWER) * LOW_PERCENT / 100;
        }
        if (sales > UPPER) {
            pay += (sales - UPPER) * HIGH_PERCENT / 100;
        }
        if (returns == 0 && sales >= BONUS_SALES) {
            pay += BONUS;
        }
        return pay;
    }
}
