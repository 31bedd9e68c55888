public class Payroll {
    public static double weeklyPay(int hours, double rate) {
        if (hours < 0 || rate < 0) {
            throw new IllegalArgumentException("negative argument");
        }
        if (hours <= 40) {
            return hours * rate;
        }
        if (hours <= 50) {
            return (40 + (hours - 40) * 1.5) * rate;
        }
        return (55 + (hours - 50) * 2) * rate;
    }
}
