import java.util.Scanner;

public class SkiPass {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Days: ");
        int days = in.nextInt();
        while (days < 1) {
            System.out.println("That makes no sense");
            days = in.nextInt();
        }
        System.out.print("(a)dult or (c)hild: ");
        String t = in.next();
        int price = days * (t.equals("c") ? 22 : 45);
        System.out.println("Price " + price);
    }
}
