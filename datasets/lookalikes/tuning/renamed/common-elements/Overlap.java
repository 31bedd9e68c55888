import java.util.*;

public class Overlap {
    public static List<Integer> shared(List<Integer> listA, List<Integer> listB) {
        List<Integer> both = new ArrayList<>();
        for (int item : listA) {
            if (listB.contains(item) && !both.contains(item)) {
                both.add(item);
            }
        }
        return both;
    }
}
