import java.util.Scanner;

// Exercise 9
public class HiLo {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int answer = 42;
    System.out.println("I am thinking of a number. What is it?");
    for (int go = 1; ; go++) {
      int n = Integer.parseInt(keyboard.nextLine());
      if (n == answer) {
        System.out.println("You got it in " + go + " goes");
        break;
      }
      System.out.println(n > answer ? "Go lower" : "Go higher");
    }
  }
}
