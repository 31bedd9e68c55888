import java.util.Scanner;

public class CashMachine {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Amount: ");
        int amount = in.nextInt();
        if (amount <= 0 || amount % 10 != 0) {
            System.out.println("Multiples of 10 only");
        } else if (amount > 300) {
            System.out.println("Over daily limit");
        } else {
            System.out.println("New balance: " + (400 - amount));
        }
    }
}
