import java.util.Scanner;

public class CoinSlot {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int paid = 0;
        do {
            System.out.print("Coin: ");
            int coin = in.nextInt();
            if (coin % 10 == 0) {
                paid += coin;
            } else {
                System.out.println("Rejected");
            }
        } while (paid < 150);
        System.out.println("Locked");
        System.out.println("Change: " + (paid - 150) + "p");
    }
}
