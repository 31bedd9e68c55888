public class Numeros {
    public static boolean esPerfecto(int n) {
        if (n < 1) {
            return false;
        }
        int suma = 0;
        for (int d = 1; d <= n / 2; d++) {
            if (n % d == 0) {
                suma += d;
            }
        }
        return suma == n;
    }
}
