import java.util.Map;

public class Dna {
  private static final Map<Character, Character> PARTNERS =
      Map.of('A', 'T', 'T', 'A', 'C', 'G', 'G', 'C');

  /** Swaps each base of a DNA strand for its partner: A with T, and C with G. */
  public static String complement(String strand) {
    StringBuilder paired = new StringBuilder();
    for (char base : strand.toCharArray()) {
      if (!PARTNERS.containsKey(base)) {
        throw new IllegalArgumentException("Unknown base: " + base);
      }
      paired.append(PARTNERS.get(base));
    }
    return paired.toString();
  }
}
