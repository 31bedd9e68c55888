import java.util.Scanner;

public class Guess {
    private static final int SECRET = 37;
    private static Scanner console = new Scanner(System.in);

    public static void main(String[] args) {
        int tries = 0;
        System.out.print("Guess my number (1-100): ");
        int guess = console.nextInt();
        while (guess != SECRET) {
            tries++;
            if (guess > SECRET) {
                System.out.println("Too high");
            } else {
                System.out.println("Too low");
            }
            System.out.print("Again: ");
            guess = console.nextInt();
        }
        System.out.println("Got it in " + tries + " tries");
    }
}
