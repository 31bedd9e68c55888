import java.util.Scanner;

/** Reads a point and prints which quadrant of the plane it is in. */
public class Quadrants {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("x: ");
    int x = in.nextInt();
    System.out.print("y: ");
    int y = in.nextInt();
    if (x == 0 && y == 0) {
      System.out.println("At the origin");
    } else if (x == 0 || y == 0) {
      System.out.println("On an axis");
    } else if (y > 0) {
      System.out.println(x > 0 ? "Quadrant 1" : "Quadrant 2");
    } else {
      System.out.println(x < 0 ? "Quadrant 3" : "Quadrant 4");
    }
  }
}
