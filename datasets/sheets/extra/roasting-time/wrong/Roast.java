public class Roast {
    public static int minutes(int grams, boolean stuffed) {
        int units = (grams + 499) / 500;
        if (stuffed) {
            return units * 30;
        }
        return units * 25 + 20;
    }
}
