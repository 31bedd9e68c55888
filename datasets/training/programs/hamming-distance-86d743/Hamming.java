public class Hamming {
  /** Counts the positions at which two strings of the same length differ. */
  public static int distance(String first, String second) {
    if (first.length() != second.length()) {
      throw new IllegalArgumentException("Lengths must be equal");
    }
    int differences = 0;
    for (int i = 0; i < first.length(); i++) {
      if (first.charAt(i) != second.charAt(i)) {
        differences++;
      }
    }
    return differences;
  }
}
