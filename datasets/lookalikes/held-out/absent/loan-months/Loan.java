import java.util.Scanner;

// Week 8 lab
public class Loan {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Amount owed: ");
        double debt = sc.nextDouble();
        System.out.print("Monthly interest in percent: ");
        double rate = sc.nextDouble();
        System.out.print("Payment: ");
        double pay = sc.nextDouble();
        int months = 0;
        while (debt > 0 && months < 1200) {
            debt = debt * (1 + rate / 100) - pay;
            months++;
        }
        System.out.println("Months to repay: " + months);
    }
}
