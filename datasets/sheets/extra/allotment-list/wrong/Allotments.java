import java.util.ArrayList;

public class Allotments {
    public static ArrayList<Integer> withoutSmall(ArrayList<Integer> plots, int minimum) {
        ArrayList<Integer> kept = new ArrayList<>(plots);
        for (int i = 0; i < kept.size(); i++) {
            if (kept.get(i) < minimum) {
                kept.remove(i);
            }
        }
        return kept;
    }
}
