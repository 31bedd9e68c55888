// Exercise 4
public class Base2 {
    public static String dec2bin(int n) {
        if (n < 0) {
            throw new IllegalArgumentException("Number must not be negative");
        }
        if (n < 2) {
            return String.valueOf(n);
        }
        return dec2bin(n / 2) + n % 2;
    }
}
