import java.util.TreeSet;

public class RunnerUp {
  /** Returns the largest value that is below the maximum. */
  public static int secondLargest(int[] numbers) {
    TreeSet<Integer> distinct = new TreeSet<>();
    for (int number : numbers) {
      distinct.add(number);
    }
    if (distinct.size() < 2) {
      throw new IllegalArgumentException("Two different values are needed");
    }
    return distinct.lower(distinct.last());
  }
}
