public class Change {
    void main() {
        int price = Integer.parseInt(IO.readln("Price in cents: "));
        int paid = Integer.parseInt(IO.readln("Amount paid: "));
        if (paid <= price) {
            IO.println("Not enough");
            return;
        }
        int change = paid - price;
        IO.println("Change: " + change);
        IO.println("Quarters: " + change / 25);
        IO.println("Pennies: " + change % 25);
    }
}
