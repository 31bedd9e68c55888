public class Binary {
    public static String toBinary(int n) {
        String bits = "";
        while (n > 0) {
            bits = bits + n % 2;
            n = n / 2;
        }
        return bits;
    }

    public static long kilobytesToBytes(long kilobytes) {
        return kilobytes * 1024;
    }

    public static boolean isPowerOfTwo(int n) {
        while (n > 1 && n % 2 == 0) n /= 2;
        return n == 1;
    }
}
