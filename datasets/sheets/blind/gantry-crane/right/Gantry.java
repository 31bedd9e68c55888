import java.util.Scanner;

public class Gantry {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int position = 0;
        boolean running = true;
        while (running) {
            System.out.print("> ");
            String command = in.nextLine();
            if (command.equals("right")) {
                if (position == 5) {
                    System.out.println("Bump");
                } else {
                    position++;
                }
            } else if (command.equals("left")) {
                if (position == 0) {
                    System.out.println("Bump");
                } else {
                    position--;
                }
            } else if (command.equals("where")) {
                System.out.println("At " + position);
            } else if (command.equals("quit")) {
                running = false;
            }
        }
        System.out.println("Parked at " + position);
    }
}
