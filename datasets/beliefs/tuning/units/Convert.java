public class Convert {
    static final double KM_PER_MILE = 1.609;

    public static double milesToKm(double m) { return m * KM_PER_MILE; }

    public static double kmToMiles(double k) { return k / KM_PER_MILE; }

    public static double poundsToKg(double p) { return p * 0.4536; }

    public static int feetToInches(int f) { return f * 12; }

    public static double inchesToFeet(int i) { return i / 12; }

    public static double litresToGallons(double l) { return l / 3.785; }

    public static long daysToMillis(int d) { return d * 24 * 60 * 60 * 1000; }

    public static float gramsToOunces(float g) { return g / 28.35f; }
}
