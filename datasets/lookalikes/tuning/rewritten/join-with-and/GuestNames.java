import java.util.ArrayList;

public class GuestNames {
    public static String sentence(ArrayList<String> names) {
        String s = "";
        for (int i = 0; i < names.size(); i++) {
            s += names.get(i);
            if (i < names.size() - 2) s += ", ";
            else if (i == names.size() - 2) s += " and ";
        }
        return s;
    }
}
