public class Rotation {
  /** Returns a copy moved left by some places, with the first values wrapping round to the end. */
  public static int[] rotateLeft(int[] values, int places) {
    if (places < 0) {
      throw new IllegalArgumentException("Places must not be negative");
    }
    int[] rotated = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      rotated[i] = values[(i + places) % values.length];
    }
    return rotated;
  }
}
