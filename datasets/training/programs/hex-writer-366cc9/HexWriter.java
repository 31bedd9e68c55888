public class HexWriter {
    public static String toHex(int number) {
        String digits = "0123456789ABCDEF";
        String s = "";
        do {
            s = digits.charAt(number % 16) + s;
            number /= 16;
        } while (number > 0);
        return s;
    }
}
