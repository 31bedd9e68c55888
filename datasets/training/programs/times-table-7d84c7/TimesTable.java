import java.util.Scanner;

/** Prints the times table of a number, from 1 to 10. */
public class TimesTable {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Which table? ");
    int number = in.nextInt();
    if (number < 1) {
      System.out.println("The number must be positive");
      return;
    }
    for (int factor = 1; factor <= 10; factor++) {
      System.out.println(number + " x " + factor + " = " + number * factor);
    }
  }
}
