/** Gives change in as few coins as possible. */
public class CoinChange {
  public static void main(String[] args) {
    // Write your code here.
  }
}
