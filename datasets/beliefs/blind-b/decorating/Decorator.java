public class Decorator {
    public static double wallArea(double width, double height, int windows) {
        // each window is 1.5 square metres
        return width * height - windows * 1.5;
    }

    // one tin covers 12 square metres
    public static int tinsNeeded(double area, int coats) {
        return (int) Math.ceil(area * coats / 12);
    }

    public static int cost(int tins) {
        int price = tins * 15;
        if (tins >= 5) {
            price = price - 20;
        }
        return price;
    }
}
