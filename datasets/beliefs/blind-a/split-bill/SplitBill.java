import java.util.Scanner;

public class SplitBill {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("How much was the bill?");
        double bill = in.nextDouble();
        System.out.println("What percent do you want to add?");
        int percent = in.nextInt();
        System.out.println("How many people?");
        int people = in.nextInt();
        if (people < 1) {
            System.out.println("Somebody has to pay!");
            return;
        }
        double tip = bill * percent / 100;
        System.out.printf("Tip: %.2f%n", tip);
        System.out.printf("Total: %.2f%n", bill + tip);
        System.out.printf("Each: %.2f%n", (bill + tip) / people);
        if (percent > 20) {
            System.out.println("Very generous");
        }
    }
}
