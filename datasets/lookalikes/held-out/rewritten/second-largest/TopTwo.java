public class TopTwo {
    public static int secondBest(int[] scores) {
        int gold = Integer.MIN_VALUE, silver = Integer.MIN_VALUE;
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] > gold) {
                silver = gold;
                gold = scores[i];
            } else if (scores[i] > silver) silver = scores[i];
        }
        return silver;
    }
}
