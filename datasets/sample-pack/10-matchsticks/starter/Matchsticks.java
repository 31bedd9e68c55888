/** A game for two players. Whoever takes the last stick loses. */
public class Matchsticks {
  public static void main(String[] args) {
    // Write your code here.
  }
}
