public class Shares {
    public static int worstFall(int[] prices) {
        int worst = 0;
        for (int i = 1; i < prices.length; i++) {
            int fall = prices[i - 1] - prices[i];
            if (fall > worst) {
                worst = fall;
            }
        }
        return worst;
    }
}
