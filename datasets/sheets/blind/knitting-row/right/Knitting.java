public class Knitting {
    public static int stitches(String row, char type) {
        int total = 0;
        for (String part : row.split(" ")) {
            if (part.charAt(0) == type) {
                total += Integer.parseInt(part.substring(1));
            }
        }
        return total;
    }
}
