import java.util.*;

public class Flat {
    public static List<Integer> flatten(int[][] rows) {
        List<Integer> out = new ArrayList<>();
        for (int[] r : rows) for (int v : r) out.add(v);
        return out;
    }
}
