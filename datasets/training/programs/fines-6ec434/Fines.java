public class Fines {
    public static double fine(int daysLate, boolean shortLoan) {
        if (daysLate <= 0) {
            return 0;
        }
        if (shortLoan) {
            return Math.min(daysLate * 1.5, 20.0);
        }
        return Math.min(daysLate * 0.25, 20.0);
    }
}
