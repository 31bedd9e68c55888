import java.util.ArrayList;
import java.util.HashMap;

public class Beehive {
    public static ArrayList<Integer> heavyFrames(ArrayList<Integer> weights) {
        ArrayList<Integer> heavy = new ArrayList<>();
        for (int w : weights) {
            if (w > 10) {
                heavy.add(w);
            }
        }
        return heavy;
    }

    public static int totalJars(HashMap<String, Integer> jars) {
        int total = 0;
        for (int n : jars.values()) {
            total += n;
        }
        return total;
    }

    public static String lastFlower(ArrayList<String> flowers) {
        if (flowers.isEmpty()) {
            return null;
        }
        return flowers.get(flowers.size() - 1);
    }
}
