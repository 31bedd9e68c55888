public class Shirts {
    public static double quote(int shirts) {
        if (shirts <= 0) {
            return 0;
        }
        double cost = shirts * 8.0;
        if (shirts >= 50) {
            cost *= 0.75;
        } else if (shirts >= 12) {
            cost *= 0.9;
        }
        return cost + 15;
    }
}
