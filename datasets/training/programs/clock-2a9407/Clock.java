/** A 24-hour clock that wraps round at midnight. */
public class Clock {
  private int minutesSinceMidnight;

  public Clock(int hour, int minute) {
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59) {
      throw new IllegalArgumentException("No such time");
    }
    minutesSinceMidnight = hour * 60 + minute;
  }

  public void tick() {
    minutesSinceMidnight = (minutesSinceMidnight + 1) % (24 * 60);
  }

  public int getHour() {
    return minutesSinceMidnight / 60;
  }

  public int getMinute() {
    return minutesSinceMidnight % 60;
  }
}
