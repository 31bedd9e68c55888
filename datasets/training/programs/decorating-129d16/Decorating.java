import java.util.Scanner;

// Exercise 5
public class Decorating {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Square metres of wall: ");
        double wall = input.nextDouble();
        System.out.print("Coats: ");
        int coats = input.nextInt();
        System.out.println("Buy " + (int) Math.ceil(wall * coats / 12) + " tins");
    }
}
