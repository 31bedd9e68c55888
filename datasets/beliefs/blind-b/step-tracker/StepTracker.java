import java.util.Scanner;

public class StepTracker {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.println("What are you aiming for today?");
        int goal = reader.nextInt();
        int steps = 0;
        int option;
        do {
            System.out.println("1 = log a walk, 2 = progress, 3 = reset, 4 = exit");
            option = reader.nextInt();
            switch (option) {
                case 1:
                    System.out.println("How far?");
                    int walk = reader.nextInt();
                    if (walk <= 0) {
                        System.out.println("Invalid amount");
                    } else {
                        steps += walk;
                    }
                    break;
                case 2:
                    if (steps >= goal) {
                        System.out.println("Goal reached");
                    } else {
                        System.out.println("Remaining: " + (goal - steps));
                    }
                    break;
                case 3:
                    steps = 0;
                    break;
            }
        } while (option != 4);
        System.out.println("Total steps: " + steps);
    }
}
