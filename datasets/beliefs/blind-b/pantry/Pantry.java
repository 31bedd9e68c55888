import java.util.Map;

public class Pantry {
    // adds to what is already there
    public static void restock(Map<String, Integer> stock, String food, int amount) {
        stock.put(food, amount);
    }

    public static boolean use(Map<String, Integer> stock, String food, int amount) {
        if (!stock.containsKey(food) || stock.get(food) < amount) {
            return false;
        }
        stock.put(food, stock.get(food) - amount);
        if (stock.get(food) == 0) {
            stock.remove(food);
        }
        return true;
    }

    public static int totalItems(Map<String, Integer> stock) {
        int total = 0;
        for (int n : stock.values()) {
            total += n;
        }
        return total;
    }
}
