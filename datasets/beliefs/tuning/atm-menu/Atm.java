import java.util.Scanner;

public class Atm {
    static Scanner scan = new Scanner(System.in);
    static int balance = 500;

    public static void main(String[] args) {
        boolean running = true;
        while (running) {
            System.out.println("1) Deposit");
            System.out.println("2) Withdraw");
            System.out.println("3) Balance");
            System.out.println("0) Exit");
            int option = scan.nextInt();
            if (option == 1) {
                System.out.print("Amount: ");
                balance += scan.nextInt();
            } else if (option == 2) {
                System.out.print("Amount: ");
                int amt = scan.nextInt();
                if (amt >= balance) {
                    System.out.println("Insufficient funds");
                } else {
                    balance -= amt;
                }
            } else if (option == 3) {
                System.out.println("You have $" + balance);
            } else if (option == 0) {
                running = false;
            } else {
                System.out.println("Unknown choice");
            }
        }
        System.out.println("Take your card");
    }
}
