public class Oven {
    public static double toCelsius(int fahrenheit, boolean fan) {
        double celsius = (fahrenheit - 32) * 5 / 9.0;
        return fan ? celsius - 20 : celsius;
    }
}
