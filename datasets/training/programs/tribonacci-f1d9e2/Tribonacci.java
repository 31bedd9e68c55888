// Exercise 10
public class Tribonacci {
    public static int tribonacci(int n) {
        if (n < 2) return 0;
        if (n == 2) return 1;
        return tribonacci(n - 1) + tribonacci(n - 2) + tribonacci(n - 3);
    }
}
