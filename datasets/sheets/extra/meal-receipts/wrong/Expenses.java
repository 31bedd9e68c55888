public class Expenses {
    public static int refund(int[] receipts) {
        int total = 0;
        for (int receipt : receipts) {
            if (receipt <= 25) {
                total += receipt;
            }
        }
        return total;
    }
}
