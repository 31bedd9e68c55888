import java.util.Scanner;

public class MothTrap {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int nights = 0;
        int total = 0;
        int best = 0;
        System.out.print("Count (-1 to finish): ");
        int count = keyboard.nextInt();
        while (count > 0) {
            nights++;
            total += count;
            best = Math.max(best, count);
            System.out.print("Count (-1 to finish): ");
            count = keyboard.nextInt();
        }
        System.out.println("Nights: " + nights);
        System.out.println("Moths: " + total);
        System.out.println("Best night: " + best);
    }
}
