public class Till {
  public static int coinsNeeded(int change) {
    int quarters = change / 25;
    change -= quarters * 25;
    int dimes = change / 10;
    change -= dimes * 10;
    int nickels = change / 5;
    int pennies = change - nickels * 5;
    return quarters + dimes + nickels + pennies;
  }
}
