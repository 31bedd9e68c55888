public class Main {

    public static void main(String[] args) {
        System.out.println(clamp(5, 1, 3));
    }

    private static int clamp(int value, int min, int max) {
        if (value < min) return min;
        if (value > max) return max;
        return value;
    }

    private static int divide(int a, int b) {
        return a / b;
    }

    private static void printSign(int n) {
        if (n > 0) {
            System.out.println("positive");
        } else {
            System.out.println("negative");
        }
    }
}
