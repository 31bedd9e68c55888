import java.util.ArrayList;
import java.util.List;

public class Guests {
    public static List<String> merge(List<String> mine, List<String> yours) {
        List<String> all = new ArrayList<>(mine);
        for (String name : yours) {
            if (!all.contains(name)) {
                all.add(name);
            }
        }
        return all;
    }

    public static List<String> noShows(List<String> invited, List<String> arrived) {
        List<String> missing = new ArrayList<>();
        for (String name : invited) {
            if (!arrived.contains(name)) {
                missing.add(name);
            }
        }
        return missing;
    }

    public static String announce(List<String> names) {
        if (names.isEmpty()) {
            return "no one";
        }
        String text = names.get(0);
        for (int i = 1; i < names.size(); i++) {
            if (i == names.size() - 1) {
                text += " and " + names.get(i);
            } else {
                text += ", " + names.get(i);
            }
        }
        return text;
    }
}
