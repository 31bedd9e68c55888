import java.util.Scanner;

public class PhotoPrints {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many photos? ");
        int n = in.nextInt();
        System.out.print("Glossy? (yes/no) ");
        String g = in.next();
        double cost = n * 0.5;
        if (g.equals("yes")) {
            cost += 3;
        }
        if (n > 50) {
            System.out.println("Free album included");
        }
        System.out.println("To pay: " + cost);
    }
}
