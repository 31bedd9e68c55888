public class EggBoxes {
  private static final int BOX_SIZE = 6;

  /** Returns how many boxes of six it takes to pack all the eggs. */
  public static int boxesNeeded(int eggs) {
    if (eggs <= 0) {
      return 0;
    }
    int boxes = eggs / BOX_SIZE;
    if (eggs % BOX_SIZE > 0) {
      boxes++;
    }
    return boxes;
  }
}
