public class DiceTally {
    public static int[] tally(int[] rolls) {
        int[] counts = new int[6];
        for (int roll : rolls) {
            if (roll < 1 || roll > 6) {
                continue;
            }
            counts[roll - 1]++;
        }
        return counts;
    }
}
