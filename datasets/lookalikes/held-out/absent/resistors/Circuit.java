import java.util.*;

public class Circuit {
  public static void main(String[] args) {
    Scanner r = new Scanner(System.in);
    System.out.println("Two resistances in ohms?");
    double a = r.nextDouble(), b = r.nextDouble();
    System.out.println("Series " + (a + b));
    System.out.println("Parallel " + a * b / (a + b));
  }
}
