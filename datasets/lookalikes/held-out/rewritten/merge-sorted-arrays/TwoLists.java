import java.util.*;

public class TwoLists {
    public static List<Integer> joinInOrder(List<Integer> a, List<Integer> b) {
        List<Integer> all = new ArrayList<>(a);
        for (int x : b) {
            int where = 0;
            while (where < all.size() && all.get(where) < x) where++;
            all.add(where, x);
        }
        return all;
    }
}
