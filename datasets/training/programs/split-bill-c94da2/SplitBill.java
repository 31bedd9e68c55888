import java.util.Scanner;

public class SplitBill {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Bill: ");
        double bill = in.nextDouble();
        System.out.print("Diners: ");
        int diners = in.nextInt();
        if (diners < 1) {
            System.out.println("Nobody to pay!");
            return;
        }
        double service = diners >= 6 ? 0.18 : 0.10;
        System.out.printf("Each pays: $%.2f%n", bill * (1 + service) / diners);
    }
}
