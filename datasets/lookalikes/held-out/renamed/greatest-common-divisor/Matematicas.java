// Exercise 6
public class Matematicas {
    public static int mcd(int primero, int segundo) {
        if (primero < 0 || segundo < 0) {
            throw new IllegalArgumentException("Numbers must not be negative");
        }
        while (segundo != 0) {
            int resto = primero % segundo;
            primero = segundo;
            segundo = resto;
        }
        return primero;
    }
}
