import java.util.*;

public class Dedupe {
    public static List<Integer> distinctOnly(List<Integer> nums) {
        List<Integer> seen = new ArrayList<>();
        for (int n : nums) {
            if (!seen.contains(n)) {
                seen.add(n);
            }
        }
        return seen;
    }
}
