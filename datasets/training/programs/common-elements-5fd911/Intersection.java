import java.util.ArrayList;
import java.util.List;

public class Intersection {
  /** Returns each value that is in both lists, once, in the order of the first. */
  public static List<Integer> commonElements(List<Integer> first, List<Integer> second) {
    List<Integer> common = new ArrayList<>();
    for (int value : first) {
      if (second.contains(value) && !common.contains(value)) {
        common.add(value);
      }
    }
    return common;
  }
}
