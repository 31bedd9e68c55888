public class CarPark {
    public static int charge(int minutes) {
        if (minutes < 0) {
            return -1;
        }
        if (minutes <= 30) {
            return 0;
        }
        int hours = (minutes - 1) / 60 + 1;
        return Math.min(hours * 2, 14);
    }
}
