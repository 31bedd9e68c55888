public class Interest {

    /** rate is in percent, so 5 means 5% */
    public static double simpleInterest(double principal, double rate, int years) {
        return principal * rate / 100 * years;
    }

    public static int yearsToDouble(double rate) {
        if (rate <= 0) {
            throw new IllegalArgumentException("rate must be positive");
        }
        double money = 1;
        int years = 1;
        while (money < 2) {
            money += money * rate / 100;
            years++;
        }
        return years;
    }
}
