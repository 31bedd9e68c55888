import java.util.ArrayList;

public class Credits {
    public static String starring(ArrayList<String> names) {
        if (names.isEmpty()) {
            return "Cast unknown";
        }
        String text = "";
        for (int i = 0; i < names.size() - 1; i++) {
            if (i > 0) {
                text += ", ";
            }
            text += names.get(i);
        }
        return text + " and " + names.get(names.size() - 1);
    }
}
