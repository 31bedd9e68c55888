public class QuizMarks {
    public static double average(int[] marks) {
        if (marks.length == 0) {
            return 0.0;
        }
        if (marks.length == 1) {
            return marks[0];
        }
        int sum = 0;
        int lowest = marks[0];
        for (int mark : marks) {
            sum += mark;
            lowest = Math.min(lowest, mark);
        }
        return (sum - lowest) / (marks.length - 1);
    }
}
