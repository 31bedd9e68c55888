public class ArrayShifter {
    public static int[] cycle(int[] arr, int k) {
        if (k < 0) {
            throw new IllegalArgumentException("Places must not be negative");
        }
        int[] shifted = new int[arr.length];
        for (int pos = 0; pos < arr.length; pos++) {
            shifted[pos] = arr[(pos + k) % arr.length];
        }
        return shifted;
    }
}
