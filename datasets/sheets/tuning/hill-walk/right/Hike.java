public class Hike {
    public static double walkMinutes(double km, int ascent) {
        if (km < 0 || ascent < 0) {
            throw new IllegalArgumentException("negative distance or ascent");
        }
        return 12 * km + ascent / 10.0;
    }
}
