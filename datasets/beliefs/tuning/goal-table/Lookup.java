import java.util.HashMap;
import java.util.Map;

public class Lookup {
    public static String topScorer(Map<String, Integer> goals) {
        String best = null;
        for (String name : goals.keySet()) {
            if (best == null || goals.get(name) > goals.get(best)) {
                best = name;
            }
        }
        return best;
    }

    public static int goalsFor(Map<String, Integer> goals, String player) {
        return goals.get(player);
    }

    public static HashMap<Character, Integer> letterCounts(String word) {
        HashMap<Character, Integer> m = new HashMap<>();
        for (char c : word.toCharArray()) {
            m.put(c, m.getOrDefault(c, 0) + 1);
        }
        return m;
    }
}
