public class Taxi {
    public static double fare(double km, int hour) {
        double total = 3 + 2 * km;
        if (hour >= 22 || hour < 6) {
            total += 4;
        }
        return Math.max(total, 6);
    }
}
