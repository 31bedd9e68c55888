import java.util.*;

// Exercise 4
public class Height {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    System.out.println("How many inches?");
    int inches = kb.nextInt();
    System.out.println(inches / 12 + " ft " + inches % 12 + " in");
  }
}
