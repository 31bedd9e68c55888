import java.util.Scanner;

public class MeterBill {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("Old reading: ");
        int before = scan.nextInt();
        System.out.print("New reading: ");
        int after = scan.nextInt();

        int units = after - before;
        if (units < 0) {
            units += 10000;
        }
        int charge;
        if (units <= 100) {
            charge = units * 20;
        } else {
            charge = 100 * 20 + (units - 100) * 30;
        }
        System.out.println("Units: " + units);
        System.out.println("Charge: " + charge + "p");
    }
}
