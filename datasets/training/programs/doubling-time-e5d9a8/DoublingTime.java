import java.util.Scanner;

/** Reads a yearly interest rate, and prints how many years savings take to double. */
public class DoublingTime {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Interest rate in percent: ");
    double rate = in.nextDouble();
    if (rate <= 0) {
      System.out.println("The savings never double");
      return;
    }
    double growth = 1;
    int years = 0;
    while (growth < 2) {
      growth *= 1 + rate / 100;
      years++;
    }
    System.out.println("Years to double: " + years);
  }
}
