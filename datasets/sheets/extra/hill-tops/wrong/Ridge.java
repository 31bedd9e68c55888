public class Ridge {
    public static int summits(int[] heights) {
        int count = 0;
        for (int i = 1; i < heights.length - 1; i++) {
            if (heights[i] > heights[i - 1] && heights[i] >= heights[i + 1]) {
                count++;
            }
        }
        return count;
    }
}
