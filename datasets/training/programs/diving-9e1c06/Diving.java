public class Diving {
    public static double score(int[] awards, double difficulty) {
        if (awards.length < 3) {
            throw new IllegalArgumentException("too few judges");
        }
        int sum = 0;
        int low = awards[0];
        int high = awards[0];
        for (int award : awards) {
            if (award < 0 || award > 10) {
                throw new IllegalArgumentException("bad award");
            }
            sum += award;
            low = Math.min(low, award);
            high = Math.max(high, award);
        }
        return (sum - low - high) * difficulty;
    }
}
