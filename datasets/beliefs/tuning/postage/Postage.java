public class Postage {

    public static double cost(double weight, boolean express) {
        double price = 3.0;
        if (weight > 2) {
            price = price + (weight - 2) * 1.5;
        }
        if (express == true) {
            price = price * 2;
        }
        return price;
    }

    public static boolean freeShipping(double orderTotal, boolean member) {
        return orderTotal > 50 || member;
    }
}
