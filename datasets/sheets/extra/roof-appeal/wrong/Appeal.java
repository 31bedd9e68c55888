public class Appeal {
    public static int dayReached(int[] donations, int target) {
        int total = 0;
        for (int i = 0; i < donations.length; i++) {
            total += donations[i];
            if (total > target) {
                return i + 1;
            }
        }
        return -1;
    }
}
