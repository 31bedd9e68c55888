import java.util.Scanner;

public class Vending {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("A: crisps  B: water  C: flapjack");
        char pick = in.next().charAt(0);
        int price = pick == 'A' ? 80 : pick == 'B' ? 60 : 120;
        System.out.print("Insert pence: ");
        int paid = in.nextInt();
        if (paid > price) {
            System.out.println("Change " + (paid - price));
        } else {
            System.out.println("Insufficient funds");
        }
    }
}
