import java.util.Scanner;

public class CarWash {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.print("Vehicle (car/van): ");
    String v = sc.next();
    System.out.print("Wax? (yes/no): ");
    String wax = sc.next();
    int price = v.equals("van") ? 14 : 9;
    if (wax == "yes") {
      price += 4;
    }
    System.out.println("That will be " + price + " pounds");
  }
}
