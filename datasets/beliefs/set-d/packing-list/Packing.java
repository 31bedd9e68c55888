import java.util.ArrayList;
import java.util.LinkedHashSet;

public class Packing {
    public static ArrayList<String> noDupes(ArrayList<String> things) {
        return new ArrayList<>(new LinkedHashSet<>(things));
    }

    public static void dropHeavy(ArrayList<Integer> kilos, int limit) {
        for (int i = 0; i < kilos.size(); i++) {
            if (kilos.get(i) > limit) {
                kilos.remove(i);
            }
        }
    }

    public static int posOf(ArrayList<String> things, String wanted) {
        return things.indexOf(wanted);
    }
}
