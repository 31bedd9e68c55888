public class Vectors {
  /** Multiplies two vectors position by position and adds up the products. */
  public static int dotProduct(int[] first, int[] second) {
    if (first.length != second.length) {
      throw new IllegalArgumentException("Lengths must be equal");
    }
    int total = 0;
    for (int i = 0; i < first.length; i++) {
      total += first[i] * second[i];
    }
    return total;
  }
}
