import java.util.Scanner;

public class Cafe {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        double bill = 0;
        boolean ordering = true;
        while (ordering) {
            System.out.println("1) Coffee");
            System.out.println("2) Tea");
            System.out.println("3) Muffin");
            System.out.println("4) Pay");
            int pick = scan.nextInt();
            switch (pick) {
                case 1:
                    bill += 3.25;
                    break;
                case 2:
                    bill += 2.5;
                case 3:
                    bill += 2.75;
                    break;
                case 4:
                    ordering = false;
                    break;
                default:
                    System.out.println("We don't sell that");
            }
        }
        System.out.println("To pay: " + bill);
    }
}
