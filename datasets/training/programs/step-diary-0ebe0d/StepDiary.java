import java.util.Scanner;

public class StepDiary {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int days = 0;
        int total = 0;
        int met = 0;
        System.out.print("Steps: ");
        int steps = in.nextInt();
        while (steps != -1) {
            days++;
            total += steps;
            if (steps >= 10000) {
                met++;
            }
            System.out.print("Steps: ");
            steps = in.nextInt();
        }
        if (days == 0) {
            System.out.println("No data");
        } else {
            System.out.println("Days: " + days);
            System.out.println("Total: " + total);
            System.out.println("Goal met: " + met);
        }
    }
}
