public class Baking {
    public static double toCelsius(double f) {
        return (f - 32) * 5 / 9;
    }

    public static double toFahrenheit(double c) {
        return c * 9 / 5 + 32;
    }

    public static double scale(double grams, int recipeServes, int people) {
        return grams * people / recipeServes;
    }

    public static String ovenHeat(int celsius) {
        if (celsius < 160) {
            return "cool";
        } else if (celsius < 200) {
            return "moderate";
        }
        return "hot";
    }
}
