public class Decorator {
    public static int tinsNeeded(double area, int coats) {
        if (area <= 0 || coats <= 0) {
            return 0;
        }
        return (int) Math.ceil(area * coats / 12);
    }
}
