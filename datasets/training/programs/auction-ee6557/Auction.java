public class Auction {
    public static int pricePaid(int[] bids) {
        if (bids.length == 1) {
            return bids[0];
        }
        int first = 0;
        int second = 0;
        for (int bid : bids) {
            if (bid > first) {
                second = first;
                first = bid;
            } else if (bid > second) {
                second = bid;
            }
        }
        return second;
    }
}
