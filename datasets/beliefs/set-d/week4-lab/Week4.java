public class Week4 {
    public static int q1(int n) {
        return n * n + 1;
    }

    public static int q2(int n) {
        return n % 7;
    }

    public static String q3(String s, int k) {
        return s.substring(k) + s.substring(0, k);
    }

    public static boolean q4b(int a, int b) {
        return a % b == 0;
    }
}
