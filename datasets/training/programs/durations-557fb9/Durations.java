/** Reads and writes lengths of time such as "1h30m" or "45s". */
public class Durations {
  public static long toSeconds(String text) {
    if (text == null || text.isEmpty()) {
      throw new IllegalArgumentException("No duration");
    }
    long total = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isDigit(c)) {
        long unit = secondsIn(c);
        total += unit * Integer.parseInt(text.substring(start, i));
        start = i + 1;
      }
    }
    if (start < text.length()) {
      throw new IllegalArgumentException("Missing unit");
    }
    return total;
  }

  /** Writes the hours, minutes and seconds, leaving out any that are zero. */
  public static String format(long seconds) {
    if (seconds < 0) {
      throw new IllegalArgumentException("Negative duration");
    }
    StringBuilder text = new StringBuilder();
    long left = seconds;
    for (char unit : "hms".toCharArray()) {
      long count = left / secondsIn(unit);
      if (count > 0) {
        text.append(count).append(unit);
      }
      left %= secondsIn(unit);
    }
    return text.length() == 0 ? "0s" : text.toString();
  }

  private static long secondsIn(char unit) {
    switch (unit) {
      case 'h':
        return 3600;
      case 'm':
        return 60;
      case 's':
        return 1;
      default:
        throw new IllegalArgumentException("Unknown unit: " + unit);
    }
  }
}
