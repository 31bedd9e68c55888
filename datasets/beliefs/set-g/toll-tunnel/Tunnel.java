import java.util.Scanner;

public class Tunnel {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Height in metres: ");
        double h = sc.nextDouble();
        System.out.print("Passengers: ");
        int p = sc.nextInt();
        if (h > 4.2) {
            System.out.println("Turn back");
        }
        System.out.println("Fee: " + (15 + p * 2));
    }
}
