import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts the units of each product in a room of limited size. */
public class Stockroom {
  private final Map<String, Integer> units = new TreeMap<>();
  private final int capacity;
  private int used;

  public Stockroom(int capacity) {
    this.capacity = Math.max(0, capacity);
  }

  /** Stores as many units as fit, and returns how many were turned away. */
  public int receive(String product, int count) {
    if (count < 1) {
      throw new IllegalArgumentException("Count must be at least 1");
    }
    int stored = Math.min(count, getSpace());
    units.put(product, getUnits(product) + stored);
    used += stored;
    return count - stored;
  }

  public void ship(String product, int count) {
    if (count < 1 || count > getUnits(product)) {
      throw new IllegalStateException("Cannot ship " + count + " of " + product);
    }
    units.put(product, getUnits(product) - count);
    used -= count;
  }

  /** Lists the known products with fewer units than the threshold, in order of name. */
  public List<String> runningLow(int threshold) {
    List<String> low = new ArrayList<>();
    for (String product : units.keySet()) {
      if (getUnits(product) < threshold) {
        low.add(product);
      }
    }
    return low;
  }

  public int getUnits(String product) {
    return units.getOrDefault(product, 0);
  }

  public int getSpace() {
    return capacity - used;
  }
}
