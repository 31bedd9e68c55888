import java.util.Scanner;

public class Pancakes {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("How many people? ");
        int people = input.nextInt();
        double batches = people / 4.0;
        System.out.printf("Flour: %.1f g%n", batches * 250);
        System.out.printf("Milk: %.1f ml%n", batches * 600);
    }
}
