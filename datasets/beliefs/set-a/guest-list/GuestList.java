import java.util.*;

public class GuestList {

    public static List<String> withoutDuplicates(List<String> names) {
        List<String> result = new ArrayList<>();
        for (String name : names) {
            if (!result.contains(name)) {
                result.add(name);
            }
        }
        return result;
    }

    public static void removeMinors(ArrayList<Integer> ages) {
        for (int i = 0; i < ages.size(); i++) {
            if (ages.get(i) < 18) {
                ages.remove(i);
            }
        }
    }

    public static int tableOf(Map<String, Integer> tables, String guest) {
        return tables.get(guest);
    }
}
