import java.util.Scanner;

public class PizzaParty {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("How many guests? ");
        int guests = sc.nextInt();
        System.out.print("Slices per guest (a pizza has 8)? ");
        int slices = sc.nextInt();

        int pizzas = guests * slices / 8;
        System.out.println("Order " + pizzas + " pizzas");
        if (pizzas > 10) {
            System.out.println("Ask for the bulk discount");
        }
        sc.close();
    }
}
