public class Recipe {
    public static double scale(int grams, int serves, int wanted) {
        if (serves < 1 || wanted < 1) {
            throw new IllegalArgumentException("bad servings");
        }
        return (double) grams * wanted / serves;
    }

    public static int roastMinutes(int kilos) {
        return 40 * kilos + 20;
    }
}
