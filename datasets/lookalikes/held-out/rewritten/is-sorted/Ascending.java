import java.util.*;

public class Ascending {
    public static boolean inOrder(List<Integer> list) {
        List<Integer> copy = new ArrayList<>(list);
        Collections.sort(copy);
        return copy.equals(list);
    }
}
