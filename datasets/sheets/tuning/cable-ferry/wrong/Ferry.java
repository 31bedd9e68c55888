public class Ferry {
    public static int crossings(int[] weights, int limit) {
        if (weights.length == 0) {
            return 0;
        }
        int trips = 1;
        int onDeck = 0;
        for (int weight : weights) {
            if (onDeck + weight > limit) {
                trips++;
                onDeck = 0;
            } else {
                onDeck += weight;
            }
        }
        return trips;
    }
}
