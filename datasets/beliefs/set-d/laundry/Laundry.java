public class Laundry {
    public static int loads(int items, int perLoad) {
        return items / perLoad;
    }

    public static int dryMins(int kilos) {
        return 20 + kilos * 8;
    }

    public static int soapMl(int kilos) {
        return kilos * 15;
    }

    public static boolean tooHot(String fabric, int degrees) {
        return fabric.equals("wool") && degrees > 30;
    }
}
