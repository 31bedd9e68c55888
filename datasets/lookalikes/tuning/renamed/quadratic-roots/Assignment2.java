import java.util.Scanner;

public class Assignment2 {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.print("a: ");
    double x = sc.nextDouble();
    System.out.print("b: ");
    double y = sc.nextDouble();
    System.out.print("c: ");
    double z = sc.nextDouble();
    double t = y * y - 4 * x * z;
    if (x == 0) {
      System.out.println("Not a quadratic");
    } else if (t < 0) {
      System.out.println("No real roots");
    } else if (t == 0) {
      System.out.println("One root: " + -y / (2 * x));
    } else {
      double tmp = Math.sqrt(t);
      System.out.println("Two roots: " + (-y - tmp) / (2 * x) + " and " + (-y + tmp) / (2 * x));
    }
  }
}
