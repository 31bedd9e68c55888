public class Delivery {
    public static double deliveryCharge(double orderValue, boolean express) {
        if (orderValue < 0) {
            throw new IllegalArgumentException("bad order");
        }
        double charge = 4.95;
        if (orderValue >= 50) {
            charge = 0;
        }
        if (express) {
            charge += 6;
        }
        return charge;
    }

    public static double amountDue(double orderValue, boolean express) {
        return orderValue + deliveryCharge(orderValue, express);
    }
}
