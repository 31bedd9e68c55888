import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Election {

    public static Map<String, Integer> tally(List<String> ballots) {
        Map<String, Integer> votes = new HashMap<>();
        for (String b : ballots) {
            votes.put(b, votes.getOrDefault(b, 0) + 1);
        }
        return votes;
    }

    public static String winner(Map<String, Integer> votes) {
        String winner = null;
        int most = 0;
        for (String name : votes.keySet()) {
            if (votes.get(name) > most) {
                most = votes.get(name);
                winner = name;
            }
        }
        return winner;
    }

    public static List<Integer> runningTotals(List<Integer> counts) {
        List<Integer> totals = new ArrayList<>();
        int sum = 0;
        for (int c : counts) {
            totals.add(sum);
            sum += c;
        }
        return totals;
    }
}
