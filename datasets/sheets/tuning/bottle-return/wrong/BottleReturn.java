import java.util.Scanner;

public class BottleReturn {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Cans: ");
        int cans = in.nextInt();
        System.out.print("Bottles: ");
        int bottles = in.nextInt();
        if (cans < 0 || bottles < 0) {
            System.out.println("Invalid count");
            return;
        }
        int refund = cans * 15 + bottles * 25;
        if (cans >= 20 || bottles >= 20) refund += 50;
        System.out.println("Refund: " + refund + " cents");
    }
}
