import java.util.Scanner;

public class Coordinates {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    System.out.println("Enter the two coordinates");
    double a = scan.nextDouble();
    double b = scan.nextDouble();
    int q = 0;
    if (a > 0 && b > 0) q = 1;
    if (a < 0 && b > 0) q = 2;
    if (a < 0 && b < 0) q = 3;
    if (a > 0 && b < 0) q = 4;
    if (q == 0) System.out.println("That is on the axes");
    else System.out.println("The point lies in quadrant " + q);
  }
}
