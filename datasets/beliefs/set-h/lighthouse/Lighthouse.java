public class Lighthouse {
    public static void flash(int times) {
        for (int i = 1; i < times; i++) {
            System.out.print("blink ");
        }
        System.out.println("dark");
    }

    public static void warnShip(String name) {
        System.out.println("Rocks ahead " + name);
    }

    public static double visibleRange(double height) {
        return 3.57 * Math.sqrt(height);
    }
}
