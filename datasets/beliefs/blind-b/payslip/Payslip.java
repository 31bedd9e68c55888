import java.util.Scanner;

public class Payslip {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Hours worked?");
        int hours = kb.nextInt();
        while (hours < 0) {
            System.out.println("That is impossible, enter it again");
            hours = kb.nextInt();
        }
        System.out.println("Hourly rate?");
        double rate = kb.nextDouble();

        // hours over 40 are paid at time and a half
        double gross = hours * rate;
        if (hours > 40) {
            System.out.println("Overtime included");
            gross = gross + (hours - 40) * rate * 1.5;
        }
        double tax = 0;
        if (gross > 200) {
            tax = (gross - 200) * 0.2;
        }
        System.out.printf("Gross: %.2f%n", gross);
        System.out.printf("Tax: %.2f%n", tax);
        System.out.printf("Net: %.2f%n", gross - tax);
    }
}
