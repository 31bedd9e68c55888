public class Postage {
    public static int postage(int grams) {
        if (grams <= 0) {
            throw new IllegalArgumentException("bad weight");
        }
        if (grams <= 100) {
            return 135;
        } else if (grams <= 500) {
            return 290;
        } else if (grams <= 2000) {
            return 560;
        } else if (grams <= 10000) {
            return 980;
        }
        return -1;
    }
}
