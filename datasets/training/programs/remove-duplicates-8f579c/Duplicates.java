import java.util.ArrayList;
import java.util.List;

public class Duplicates {
  /** Returns the numbers in their order, keeping only the first of each. */
  public static List<Integer> removeDuplicates(List<Integer> numbers) {
    List<Integer> unique = new ArrayList<>();
    for (int number : numbers) {
      if (!unique.contains(number)) {
        unique.add(number);
      }
    }
    return unique;
  }
}
