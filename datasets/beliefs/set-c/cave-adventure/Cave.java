import java.util.Scanner;

public class Cave {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        int gold = 0;
        int choice = 0;
        while (choice != 3) {
            System.out.println("What now?");
            System.out.println("1 - Dig");
            System.out.println("2 - Fight the troll");
            System.out.println("3 - Leave");
            choice = sc.nextInt();
            if (choice == 1) {
                gold += 12;
                System.out.println("You found something shiny");
            }
            if (choice == 2) {
                gold = gold / 2;
                System.out.println("The troll robs you");
            } else if (choice > 3) {
                System.out.println("You walk into a wall");
            }
        }
        System.out.println("You escape with " + gold + " gold");
    }
}
