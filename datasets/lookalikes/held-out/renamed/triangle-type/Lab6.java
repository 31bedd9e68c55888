public class Lab6 {
    public static String process(int x, int y, int z) {
        if (x + y <= z || x + z <= y || y + z <= x) {
            throw new IllegalArgumentException("These sides make no triangle");
        }
        if (x == y && y == z) {
            return "equilateral";
        }
        if (x == y || y == z || x == z) {
            return "isosceles";
        }
        return "scalene";
    }
}
