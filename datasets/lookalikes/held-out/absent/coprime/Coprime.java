public class Coprime {
    public static boolean areCoprime(int a, int b) {
        for (int divisor = 2; divisor <= Math.min(a, b); divisor++)
            if (a % divisor == 0 && b % divisor == 0) return false;
        return true;
    }
}
