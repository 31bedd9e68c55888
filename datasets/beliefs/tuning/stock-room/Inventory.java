import java.util.HashMap;

public class Inventory {
    private HashMap<String, Integer> stock = new HashMap<>();

    public void add(String item, int qty) {
        stock.put(item, qty);
    }

    public boolean sell(String item, int qty) {
        if (quantityOf(item) < qty) {
            return false;
        }
        stock.put(item, quantityOf(item) - qty);
        return true;
    }

    public int quantityOf(String item) {
        return stock.getOrDefault(item, 0);
    }

    public void report(String item) {
        System.out.println(item + ": " + quantityOf(item) + " in stock");
    }
}
