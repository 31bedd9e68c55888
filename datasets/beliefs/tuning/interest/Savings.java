public class Savings {

    /**
     * @param principal the starting amount
     * @param rate yearly rate in percent
     * @param years how long
     * @return the interest only
     */
    public static double simpleInterest(double principal, double rate, int years) {
        return principal * rate / 100 * years;
    }

    /** How many years until the money has doubled. */
    public static int yearsToDouble(double rate) {
        if (rate <= 0) {
            throw new IllegalArgumentException("rate must be positive");
        }
        double money = 1;
        int years = 0;
        while (money < 2) {
            money += money * rate / 100;
            years++;
        }
        return years;
    }
}
