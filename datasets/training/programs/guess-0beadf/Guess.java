import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int turn = 1; turn <= 5; turn++) {
            System.out.print("Your guess: ");
            int guess = in.nextInt();
            if (guess == 37) {
                System.out.println("Correct! Guesses: " + turn);
                return;
            }
            System.out.println(guess < 37 ? "Too low" : "Too high");
        }
        System.out.println("Out of guesses");
    }
}
