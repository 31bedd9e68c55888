public class Payroll {
    public static double weeklyPay(int hours, double rate) {
        if (hours < 0 || rate < 0) {
            throw new IllegalArgumentException("negative argument");
        }
        if (hours <= 40) {
            return hours * rate;
        }
        return (40 + (hours - 40) * 1.5) * rate;
    }
}
