import java.util.*;

public class SetWork {
    public static Set<Integer> common(Set<Integer> a, Set<Integer> b) {
        Set<Integer> r = new HashSet<>(a);
        r.retainAll(b);
        return r;
    }

    public static int countUnique(List<String> words) {
        return new HashSet<>(words).size();
    }

    public static void removeOdds(ArrayList<Integer> nums) {
        for (int i = 0; i < nums.size(); i++) {
            if (nums.get(i) % 2 == 1) {
                nums.remove(i);
            }
        }
    }
}
