public class Hanoi {
  /** Counts the moves that shift a tower of discs to another peg. */
  public static long countMoves(int discs) {
    if (discs < 0) {
      throw new IllegalArgumentException("Discs must not be negative");
    }
    if (discs == 0) {
      return 0;
    }
    return 2 * countMoves(discs - 1) + 1;
  }
}
