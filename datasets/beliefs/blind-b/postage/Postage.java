public class Postage {
    public static double price(int grams, boolean express) {
        if (grams <= 0) {
            throw new IllegalArgumentException("weight must be positive");
        }
        double cost;
        if (grams <= 100) {
            cost = 1.5;
        } else if (grams <= 1000) {
            cost = 4;
        } else {
            cost = 9;
        }
        if (express) {
            cost = cost * 2;
        }
        return cost;
    }

    public static boolean fitsLetterbox(int width, int thickness) {
        return width <= 25 && thickness < 3;
    }
}
