import java.util.ArrayList;
import java.util.HashMap;

public class Loot {

    public static ArrayList<String> startingWith(ArrayList<String> items, char letter) {
        ArrayList<String> found = new ArrayList<String>();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).charAt(0) == letter) {
                found.add(items.get(i));
            }
        }
        return found;
    }

    public static String lastItem(ArrayList<String> items) {
        return items.get(items.size());
    }

    public static String mostValuable(HashMap<String, Integer> prices) {
        String best = "";
        int bestPrice = 0;
        for (String item : prices.keySet()) {
            if (prices.get(item) > bestPrice) {
                best = item;
                bestPrice = prices.get(item);
            }
        }
        return best;
    }

    public static void sellOne(ArrayList<Integer> values, int value) {
        values.remove(value);
    }
}
