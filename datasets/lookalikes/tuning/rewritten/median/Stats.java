import java.util.*;

// second attempt
public class Stats {
  public static double middleValue(ArrayList<Integer> data) {
    ArrayList<Integer> left = new ArrayList<>(data);
    while (left.size() > 2) {
      left.remove(Collections.max(left));
      left.remove(Collections.min(left));
    }
    return (left.get(0) + left.get(left.size() - 1)) / 2.0;
  }
}
