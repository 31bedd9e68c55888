import java.util.Scanner;

/** Reads a, b and c, and prints the real roots of a*x*x + b*x + c = 0. */
public class Quadratic {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("a: ");
    double a = in.nextDouble();
    System.out.print("b: ");
    double b = in.nextDouble();
    System.out.print("c: ");
    double c = in.nextDouble();
    double discriminant = b * b - 4 * a * c;
    if (a == 0) {
      System.out.println("Not a quadratic");
    } else if (discriminant < 0) {
      System.out.println("No real roots");
    } else if (discriminant == 0) {
      System.out.println("One root: " + -b / (2 * a));
    } else {
      double root = Math.sqrt(discriminant);
      System.out.println("Two roots: " + (-b - root) / (2 * a) + " and " + (-b + root) / (2 * a));
    }
  }
}
