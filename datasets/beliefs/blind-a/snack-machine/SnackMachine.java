import java.util.Scanner;

public class SnackMachine {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int credit = 0;
        int choice = -1;
        while (choice != 0) {
            System.out.println("1) Insert coins  2) Crisps  3) Chocolate  0) Finish");
            choice = Integer.parseInt(sc.nextLine());
            if (choice == 1) {
                System.out.println("How many cents?");
                credit += Integer.parseInt(sc.nextLine());
                System.out.println("Credit: " + credit);
            } else if (choice == 2 || choice == 3) {
                int price = 80;
                if (choice == 3) {
                    price = 120;
                }
                if (credit >= price) {
                    credit -= price;
                    System.out.println("Enjoy your snack");
                } else {
                    System.out.println("Not enough money");
                }
            } else if (choice != 0) {
                System.out.println("Unknown option");
            }
        }
        System.out.println("Change: " + credit);
    }
}
