import java.util.Scanner;

public class CanoeHire {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many canoes (up to 10)? ");
        int canoes = in.nextInt();
        System.out.print("How many hours? ");
        int hours = in.nextInt();
        int cost = canoes * hours * 8;
        if (hours > 4) {
            System.out.println("Free picnic included");
        }
        System.out.println("That comes to $" + cost);
    }
}
