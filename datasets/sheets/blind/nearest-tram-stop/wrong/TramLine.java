public class TramLine {
    public static int nearest(int[] stops, int position) {
        int best = 0;
        for (int i = 1; i < stops.length; i++) {
            int gap = Math.abs(stops[i] - position);
            if (gap <= Math.abs(stops[best] - position)) {
                best = i;
            }
        }
        return best;
    }
}
