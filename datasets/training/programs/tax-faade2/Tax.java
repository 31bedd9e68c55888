public class Tax {
    public static double taxOwed(double income) {
        if (income <= 12000) {
            return 0;
        }
        if (income <= 40000) {
            return (income - 12000) * 0.20;
        }
        return 28000 * 0.20 + (income - 40000) * 0.35;
    }
}
