public class Taxi {

    public static double cost(double km) {
        if (km <= 1) return 3.5;
        return 3.5 + (km - 1) * 2;
    }

    public static double cost(double km, boolean atNight) {
        if (atNight) return cost(km) + 6;
        return cost(km);
    }

    public static boolean isValidZip(String zip) {
        return zip.length() == 5;
    }
}
