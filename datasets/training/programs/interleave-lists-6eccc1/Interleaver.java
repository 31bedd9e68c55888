import java.util.ArrayList;
import java.util.List;

public class Interleaver {
  /** Takes items from the two lists in turn, then the rest of the longer one. */
  public static List<String> interleave(List<String> first, List<String> second) {
    List<String> mixed = new ArrayList<>();
    for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
      if (i < first.size()) {
        mixed.add(first.get(i));
      }
      if (i < second.size()) {
        mixed.add(second.get(i));
      }
    }
    return mixed;
  }
}
