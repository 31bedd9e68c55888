public class Kadane {
    public static int bestSegment(int[] arr) {
        if (arr.length == 0) {
            throw new IllegalArgumentException("There are no values");
        }
        int top = arr[0];
        int running = arr[0];
        for (int idx = 1; idx < arr.length; idx++) {
            running = Math.max(arr[idx], running + arr[idx]);
            top = Math.max(top, running);
        }
        return top;
    }
}
