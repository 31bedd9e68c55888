import java.util.HashMap;
import java.util.Map;

// second attempt
public class Woerterbuch {
    public static Map<String, String> umdrehen(Map<String, String> paare) {
        Map<String, String> neu = new HashMap<>();
        for (String wort : paare.keySet()) neu.put(paare.get(wort), wort);
        return neu;
    }
}
