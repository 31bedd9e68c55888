public class Mountains {
    public static int peaks(int[] h) {
        int n = 0;
        for (int i = 1; i + 1 < h.length; i++) if (h[i] > h[i - 1] && h[i] > h[i + 1]) n++;
        return n;
    }
}
