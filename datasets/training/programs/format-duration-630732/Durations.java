public class Durations {
  /** Writes a number of seconds as h:mm:ss. */
  public static String formatDuration(int totalSeconds) {
    if (totalSeconds < 0) {
      throw new IllegalArgumentException("Duration must not be negative");
    }
    int hours = totalSeconds / 3600;
    int minutes = totalSeconds % 3600 / 60;
    int seconds = totalSeconds % 60;
    return String.format("%d:%02d:%02d", hours, minutes, seconds);
  }
}
