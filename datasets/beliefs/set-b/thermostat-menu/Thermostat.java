import java.util.Scanner;

public class Thermostat {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int target = 18;
        while (true) {
            System.out.println("[1] Warmer  [2] Cooler  [3] Set  [4] Show  [0] Exit");
            int option = in.nextInt();
            if (option == 1) {
                target++;
            } else if (option == 2) {
                target =- 1;
            } else if (option == 3) {
                System.out.print("New temperature: ");
                target = in.nextInt();
            } else if (option == 4) {
                System.out.println("Heating set to " + target);
            } else if (option == 0) {
                System.out.println("Switching off");
                break;
            } else {
                System.out.println("Unknown choice");
            }
        }
    }
}
