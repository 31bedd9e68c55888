public class Electricity {
    public static double bill(int units) {
        if (units < 0) {
            throw new IllegalArgumentException("bad reading");
        }
        double cost;
        if (units <= 100) {
            cost = units * 0.10;
        } else if (units <= 300) {
            cost = 10 + (units - 100) * 0.15;
        } else {
            cost = 40 + (units - 300) * 0.25;
        }
        return cost + 8;
    }
}
