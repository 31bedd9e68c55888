public class Riffle {
    public static int[] merge(int[] left, int[] right) {
        int[] result = new int[left.length + right.length];
        int next = 0;
        int i = 0;
        while (i < left.length && i < right.length) {
            result[next++] = left[i];
            result[next++] = right[i];
            i++;
        }
        for (int j = i; j < left.length; j++) {
            result[next++] = left[j];
        }
        return result;
    }
}
