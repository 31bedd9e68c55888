import java.util.*;

public class Popular {
  public static int commonest(int[] data) {
    if (data.length == 0) {
      throw new IllegalArgumentException("There are no values");
    }
    Map<Integer, Integer> tally = new HashMap<>();
    int winner = data[0];
    for (int item : data) {
      tally.put(item, tally.getOrDefault(item, 0) + 1);
      if (tally.get(item) > tally.get(winner)) {
        winner = item;
      }
    }
    return winner;
  }
}
