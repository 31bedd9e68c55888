public class Bits {
    public static String binaryOf(int dec) {
        StringBuilder sb = new StringBuilder();
        while (dec > 0) {
            sb.append(dec % 2);
            dec = dec / 2;
        }
        return sb.reverse().toString();
    }

    public static void main(String[] args) {
        System.out.println(binaryOf(19));
    }
}
