import java.util.*;

public class Zipper {
    public static List<String> alternate(List<String> xs, List<String> ys) {
        List<String> zipped = new ArrayList<>();
        for (int idx = 0; idx < Math.max(xs.size(), ys.size()); idx++) {
            if (idx < xs.size()) {
                zipped.add(xs.get(idx));
            }
            if (idx < ys.size()) {
                zipped.add(ys.get(idx));
            }
        }
        return zipped;
    }
}
