import java.util.HashMap;
import java.util.Map;

public class Mode {
  /**
   * Returns the value that appears most often, or in a tie the one that reached that count first.
   */
  public static int mostFrequent(int[] values) {
    if (values.length == 0) {
      throw new IllegalArgumentException("There are no values");
    }
    Map<Integer, Integer> counts = new HashMap<>();
    int mode = values[0];
    for (int value : values) {
      counts.put(value, counts.getOrDefault(value, 0) + 1);
      if (counts.get(value) > counts.get(mode)) {
        mode = value;
      }
    }
    return mode;
  }
}
