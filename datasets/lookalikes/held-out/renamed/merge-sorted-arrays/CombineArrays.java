public class CombineArrays {
    public static int[] combine(int[] arr1, int[] arr2) {
        int[] out = new int[arr1.length + arr2.length];
        int p1 = 0;
        int p2 = 0;
        for (int pos = 0; pos < out.length; pos++) {
            if (p2 == arr2.length || (p1 < arr1.length && arr1[p1] <= arr2[p2])) {
                out[pos] = arr1[p1++];
            } else {
                out[pos] = arr2[p2++];
            }
        }
        return out;
    }
}
