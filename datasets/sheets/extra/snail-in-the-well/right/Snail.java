public class Snail {
    public static int escapeDay(int depth, int climb, int slip) {
        if (climb < depth && climb <= slip) {
            return -1;
        }
        int day = 1;
        int height = climb;
        while (height < depth) {
            height = height - slip + climb;
            day++;
        }
        return day;
    }
}
