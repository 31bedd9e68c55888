import java.util.HashMap;
import java.util.Map;

public class Ballots {
    public static Map<String, Integer> tally(String[] votes) {
        Map<String, Integer> counts = new HashMap<>();
        for (String v : votes) {
            String name = v.toLowerCase();
            counts.put(name, counts.getOrDefault(name, 0) + 1);
        }
        return counts;
    }

    public static String winner(Map<String, Integer> counts) {
        String best = "nobody";
        int most = 0;
        for (String name : counts.keySet()) {
            if (counts.get(name) > most) {
                most = counts.get(name);
                best = name;
            } else if (counts.get(name) == most) {
                best = "tie";
            }
        }
        return best;
    }
}
