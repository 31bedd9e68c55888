import java.util.Scanner;

public class SockDrawer {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int socks = 0;
        int choice = 0;
        while (choice != 4) {
            System.out.println("1) Add socks");
            System.out.println("2) Lose a sock");
            System.out.println("3) Count pairs");
            System.out.println("4) Exit");
            choice = in.nextInt();
            if (choice == 1) {
                System.out.print("How many socks? ");
                socks += in.nextInt();
            } else if (choice == 2) {
                socks--;
                System.out.println("Oh no");
            } else if (choice == 3) {
                System.out.println("You own " + socks / 2 + " pairs");
            } else if (choice != 4) {
                System.out.println("Unknown choice");
            }
        }
        System.out.println("Drawer closed");
    }
}
