public class Largest {
  /** Returns the largest of three numbers. */
  public static int largest(int first, int second, int third) {
    return Math.max(first, Math.max(second, third));
  }
}
