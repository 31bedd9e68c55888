import java.util.Scanner;

public class SeatFinder {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Seat number?");
        int seat = in.nextInt();
        if (seat < 1 || seat > 60) {
            System.out.println("No such seat");
            return;
        }
        int row = (seat - 1) / 4 + 1;
        if (seat % 4 == 1 || seat % 4 == 0) {
            System.out.println("Row " + row + ", window");
        } else {
            System.out.println("Row " + row + ", aisle");
        }
    }
}
