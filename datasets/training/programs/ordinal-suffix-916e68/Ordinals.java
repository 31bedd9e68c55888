public class Ordinals {
  /** Writes a position with its English ending, such as 1st or 12th. */
  public static String ordinal(int position) {
    if (position < 1) {
      throw new IllegalArgumentException("Position must be positive");
    }
    if (position % 100 >= 11 && position % 100 <= 13) {
      return position + "th";
    }
    return switch (position % 10) {
      case 1 -> position + "st";
      case 2 -> position + "nd";
      case 3 -> position + "rd";
      default -> position + "th";
    };
  }
}
