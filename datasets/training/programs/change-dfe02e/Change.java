import java.util.Scanner;

public class Change {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Amount in cents: ");
        int cents = in.nextInt();
        if (cents < 1 || cents > 99) {
            System.out.println("Invalid amount");
            return;
        }
        String[] names = {"Quarters", "Dimes", "Nickels", "Pennies"};
        int[] values = {25, 10, 5, 1};
        for (int i = 0; i < values.length; i++) {
            if (cents >= values[i]) {
                System.out.println(names[i] + ": " + cents / values[i]);
                cents %= values[i];
            }
        }
    }
}
