/** A time of day on the 24-hour clock. */
public class WallClock {
  private static final int MINUTES_IN_A_DAY = 24 * 60;

  private int sinceMidnight;

  public WallClock(int hour, int minute) {
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59) {
      throw new IllegalArgumentException("The time must be from 00:00 to 23:59");
    }
    sinceMidnight = hour * 60 + minute;
  }

  /** Moves the clock forward by 0 to 10000 minutes. */
  public void advance(int minutes) {
    if (minutes < 0 || minutes > 10000) {
      throw new IllegalArgumentException("The clock can advance by 0 to 10000 minutes");
    }
    sinceMidnight = (sinceMidnight + minutes) % MINUTES_IN_A_DAY;
  }

  public int getHour() {
    return sinceMidnight / 60;
  }

  public int getMinute() {
    return sinceMidnight % 60;
  }

  @Override
  public String toString() {
    return String.format("%02d:%02d", getHour(), getMinute());
  }
}
