import java.util.ArrayList;
import java.util.List;

// second attempt
public class ListOps {
  public static List<Integer> onlyInFirst(List<Integer> first, List<Integer> second) {
    List<Integer> result = new ArrayList<>();
    for (int v : first) if (!second.contains(v)) result.add(v);
    return result;
  }
}
