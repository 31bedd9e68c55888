public class CarPark {
    // first 30 minutes are free, then 3 for every started hour, never more than 20
    public static int fee(int minutes) {
        if (minutes < 0) {
            throw new IllegalArgumentException("negative time");
        }
        if (minutes <= 30) {
            return 0;
        }
        int hours = minutes / 60;
        if (minutes % 60 != 0) {
            hours++;
        }
        int cost = hours * 3;
        if (cost > 20) {
            cost = 20;
        }
        return cost;
    }

    public static int change(int paid, int minutes) {
        return paid - fee(minutes);
    }
}
