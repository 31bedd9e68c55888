import java.util.Scanner;

public class GuessIt {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int secret = 37;
        System.out.println("What is your name?");
        String name = input.nextLine();
        for (int tries = 1; tries <= 3; tries++) {
            System.out.println("Your guess?");
            int guess = Integer.parseInt(input.nextLine());
            if (guess == secret) {
                System.out.println("Well done " + name + "!");
                System.out.println("Score: " + (40 - tries * 10));
                return;
            } else if (guess < secret) {
                System.out.println("Too low");
            } else {
                System.out.println("Too high");
            }
        }
        System.out.println("Game over, it was " + secret);
    }
}
