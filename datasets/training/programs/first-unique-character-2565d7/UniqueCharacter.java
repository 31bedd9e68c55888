import java.util.HashMap;
import java.util.Map;

public class UniqueCharacter {
  /** Returns the first character that appears only once in the text. */
  public static char firstUnique(String text) {
    Map<Character, Integer> counts = new HashMap<>();
    for (char c : text.toCharArray()) {
      counts.put(c, counts.getOrDefault(c, 0) + 1);
    }
    for (char c : text.toCharArray()) {
      if (counts.get(c) == 1) {
        return c;
      }
    }
    throw new IllegalArgumentException("No character is unique");
  }
}
