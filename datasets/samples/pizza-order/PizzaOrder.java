import java.util.Scanner;

public class PizzaOrder {

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);

    System.out.print("How many pizzas? ");
    int pizzas = keyboard.nextInt();
    System.out.print("How many drinks? ");
    int drinks = keyboard.nextInt();

    int total = pizzas * 9 + drinks * 2;
    if (total >= 30) {
      System.out.println("Free delivery!");
    } else {
      System.out.println("Delivery added.");
      total += 4;
    }
    System.out.println("Total: $" + total);
  }
}
