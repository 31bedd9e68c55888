public class VectorMath {
    public static int[] add(int[] left, int[] right) {
        int[] r = new int[left.length];
        for (int i = 0; i < r.length; i++) r[i] = left[i] + right[i];
        return r;
    }
}
