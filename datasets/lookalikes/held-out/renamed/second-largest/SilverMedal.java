import java.util.*;

public class SilverMedal {
    public static int nextBiggest(int[] arr) {
        TreeSet<Integer> uniq = new TreeSet<>();
        for (int el : arr) {
            uniq.add(el);
        }
        if (uniq.size() < 2) {
            throw new IllegalArgumentException("Two different values are needed");
        }
        return uniq.lower(uniq.last());
    }
}
