import java.util.Scanner;

/** Gives change in as few coins as possible. */
public class CoinChange {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("Change in cents? ");
    int owed = keyboard.nextInt();
    if (owed < 1 || owed > 99) {
      System.out.println("The amount is out of range.");
      return;
    }

    int[] coins = {50, 20, 10, 5, 2, 1};
    int total = 0;
    for (int coin : coins) {
      int count = owed / coin;
      if (count > 0) {
        System.out.println(coin + " cent coins: " + count);
        total += count;
      }
      owed %= coin;
    }
    System.out.println("Total coins: " + total);
  }
}
