public class Soil {
    public static String label(double ph) {
        if (ph < 0 || ph > 14) {
            throw new IllegalArgumentException("off the scale");
        }
        if (ph < 5.5) {
            return "strongly acidic";
        }
        if (ph < 6.5) {
            return "acidic";
        }
        return ph <= 7.5 ? "neutral" : "alkaline";
    }
}
