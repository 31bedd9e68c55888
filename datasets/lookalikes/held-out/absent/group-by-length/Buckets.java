import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Buckets {
    public static Map<Integer, List<String>> byLength(List<String> words) {
        Map<Integer, List<String>> m = new TreeMap<>();
        for (String w : words) {
            if (!m.containsKey(w.length())) m.put(w.length(), new ArrayList<>());
            m.get(w.length()).add(w);
        }
        return m;
    }
}
