public class ExactWeight {
    public static boolean possible(int[] stones, int wanted) {
        boolean[] reach = new boolean[wanted + 1];
        reach[0] = true;
        for (int s : stones) for (int w = wanted; w >= s; w--) if (reach[w - s]) reach[w] = true;
        return reach[wanted];
    }
}
