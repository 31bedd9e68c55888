import java.util.Scanner;

public class ExamMarks {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int count = 0;
        int sum = 0;
        int lowest = 0;
        int passes = 0;
        System.out.println("Enter marks, -1 to stop");
        int mark = keyboard.nextInt();
        while (mark != -1) {
            count++;
            sum += mark;
            if (mark < lowest) {
                lowest = mark;
            }
            if (mark >= 40) {
                passes++;
            }
            mark = keyboard.nextInt();
        }
        if (count == 0) {
            System.out.println("No marks entered");
        } else {
            System.out.println("Average: " + (double) sum / count);
            System.out.println("Lowest: " + lowest);
            System.out.println("Passes: " + passes);
        }
    }
}
