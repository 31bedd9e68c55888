public class Bottles {
    public static int voucher(int plastic, int glass) {
        int total = plastic * 4 + glass * 7;
        return total / 50 * 50;
    }
}
