public class Trampoline {
    public static double score(int[] marks) {
        int sum = 0;
        int low = marks[0];
        int high = marks[0];
        for (int m : marks) {
            sum += m;
            if (m < low) {
                low = m;
            }
            if (m > high) {
                high = m;
            }
        }
        double mean = (double) (sum - low - high) / (marks.length - 2);
        return mean;
    }
}
