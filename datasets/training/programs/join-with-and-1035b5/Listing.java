import java.util.List;

public class Listing {
  /** Joins items with commas, and with "and" before the last. */
  public static String joinWithAnd(List<String> items) {
    if (items.isEmpty()) {
      return "";
    }
    int last = items.size() - 1;
    if (last == 0) {
      return items.get(0);
    }
    return String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
