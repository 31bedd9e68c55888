public class Garden {
    public static double fence(double len, double wid) {
        return 2 * len + wid;
    }

    public static double turf(double len, double wid) {
        return len * wid;
    }

    public static double diag(double len, double wid) {
        return Math.sqrt(len * len + wid * wid);
    }

    public static int seedlings(int rowCm, int gapCm) {
        return rowCm / gapCm + 1;
    }
}
