import java.util.Scanner;

public class MothTrap {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int nights = 0;
        int total = 0;
        int best = 0;
        int count = in.nextInt();
        while (count > 0) {
            nights++;
            total += count;
            best = Math.max(best, count);
            count = in.nextInt();
        }
        if (nights == 0) {
            System.out.println("No data");
        } else {
            System.out.println("Nights: " + nights);
            System.out.println("Moths: " + total);
            System.out.println("Best night: " + best);
        }
    }
}
