import java.util.ArrayList;
import java.util.List;

public class Guests {
    public static void invite(List<String> guests, String name) {
        if (!guests.contains(name)) {
            guests.add(0, name);
        }
    }

    public static String joinWithCommas(List<String> names) {
        String result = "";
        for (String n : names) {
            result += n + ", ";
        }
        return result;
    }

    public static ArrayList<Integer> lengths(List<String> names) {
        ArrayList<Integer> out = new ArrayList<>();
        for (String n : names) out.add(n.length());
        return out;
    }

    public static double totalGifts(ArrayList<Double> amounts) {
        double t = 0;
        for (double a : amounts) t += a;
        return t;
    }
}
