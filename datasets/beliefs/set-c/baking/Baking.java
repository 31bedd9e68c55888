public class Baking {

    public double cupsToMl(double cups) {
        return cups * 236.588;
    }

    public int scaleGrams(int grams, int oldServings, int newServings) {
        return grams * (newServings / oldServings);
    }

    private int traysNeeded(int cookies) {
        // 12 fit on a tray
        return cookies / 12 + 1;
    }
}
