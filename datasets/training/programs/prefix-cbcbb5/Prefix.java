public class Prefix {
    public static int[] cumulative(int[] a) {
        int[] out = a.clone();
        for (int i = 1; i < out.length; i++) out[i] += out[i - 1];
        return out;
    }
}
