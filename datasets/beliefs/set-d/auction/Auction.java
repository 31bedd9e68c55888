import java.util.Scanner;

public class Auction {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Reserve: ");
        int reserve = in.nextInt();
        int high = 0;
        System.out.println("Enter bids, then stop");
        String w = in.next();
        while (!w.equals("stop")) {
            high = Integer.parseInt(w);
            w = in.next();
        }
        if (high >= reserve) {
            System.out.println("Sold for " + high);
        } else {
            System.out.println("Withdrawn");
        }
    }
}
