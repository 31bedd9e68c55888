import java.util.Scanner;

/** Prices the first 100 units at 2, the next 100 at 3, and the rest at 5. */
public class ElectricityBill {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Units used: ");
    int units = in.nextInt();
    if (units < 0) {
      System.out.println("Units cannot be negative");
      return;
    }
    int bill;
    if (units <= 100) {
      bill = units * 2;
    } else if (units <= 200) {
      bill = 200 + (units - 100) * 3;
    } else {
      bill = 500 + (units - 200) * 5;
    }
    System.out.println("Bill: " + bill);
  }
}
