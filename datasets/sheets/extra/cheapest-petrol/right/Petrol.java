public class Petrol {
    public static int cheapest(int[] prices) {
        if (prices.length == 0) {
            return -1;
        }
        int best = 0;
        for (int i = 1; i < prices.length; i++) {
            if (prices[i] < prices[best]) {
                best = i;
            }
        }
        return best;
    }
}
