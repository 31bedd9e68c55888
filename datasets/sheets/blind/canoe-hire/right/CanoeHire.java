import java.util.Scanner;

public class CanoeHire {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Canoes: ");
        int canoes = in.nextInt();
        System.out.print("Hours: ");
        int hours = in.nextInt();
        int each = hours * 8;
        if (each > 45) {
            each = 45;
        }
        System.out.println("To pay: " + (canoes * each + 3) + " pounds");
    }
}
