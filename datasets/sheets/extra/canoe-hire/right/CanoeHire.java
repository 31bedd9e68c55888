public class CanoeHire {
    public static int cost(int minutes) {
        if (minutes <= 60) {
            return 8;
        }
        int halfHours = (minutes - 60 + 29) / 30;
        return 8 + 3 * halfHours;
    }
}
