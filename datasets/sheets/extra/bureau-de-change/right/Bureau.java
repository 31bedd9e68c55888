public class Bureau {
    public static double fee(double amount, boolean accountHolder) {
        double fee = amount * 0.02;
        fee = Math.max(3.0, Math.min(fee, 25.0));
        if (accountHolder) {
            fee = fee / 2;
        }
        return fee;
    }
}
