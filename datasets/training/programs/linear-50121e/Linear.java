import java.util.Scanner;

// Exercise 5
public class Linear {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("a: ");
    double a = in.nextDouble();
    System.out.print("b: ");
    double b = in.nextDouble();
    if (a == 0) System.out.println("No single root");
    else System.out.println("x = " + -b / a);
  }
}
