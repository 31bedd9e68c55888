public class EggBoxes {
  /** Returns how many boxes of six it takes to pack all the eggs. */
  public static int boxesNeeded(int eggs) {
    // Write your code here.
    return 0;
  }
}
