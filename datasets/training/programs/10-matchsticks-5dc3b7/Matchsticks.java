import java.util.Scanner;

/** A game for two players. Whoever takes the last stick loses. */
public class Matchsticks {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int sticks = 10;
    int player = 1;
    while (sticks > 0) {
      System.out.print("Player " + player + ", how many? ");
      int taken = keyboard.nextInt();
      if (taken < 1 || taken > 3) {
        System.out.println("A move is one to three sticks.");
      } else if (taken > sticks) {
        System.out.println("The pile is too small for that.");
      } else {
        sticks -= taken;
        System.out.println("Sticks left: " + sticks);
        player = other(player);
      }
    }
    System.out.println("Player " + player + " wins!");
  }

  private static int other(int player) {
    return player == 1 ? 2 : 1;
  }
}
