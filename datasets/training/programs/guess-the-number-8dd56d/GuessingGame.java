import java.util.Scanner;

/** Gives hints until the player guesses the secret number. */
public class GuessingGame {
  private static final int SECRET = 42;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int tries = 0;
    int guess;
    do {
      System.out.print("Your guess: ");
      guess = in.nextInt();
      tries++;
      if (guess < SECRET) {
        System.out.println("Too low");
      } else if (guess > SECRET) {
        System.out.println("Too high");
      }
    } while (guess != SECRET);
    System.out.println("Correct! Tries: " + tries);
  }
}
