/** A time of day on the 24-hour clock. */
public class WallClock {
  public WallClock(int hour, int minute) {
    // Write your code here.
  }

  /** Moves the clock forward by 0 to 10000 minutes. */
  public void advance(int minutes) {
    // Write your code here.
  }

  public int getHour() {
    // Write your code here.
    return 0;
  }

  public int getMinute() {
    // Write your code here.
    return 0;
  }

  @Override
  public String toString() {
    // Write your code here.
    return "";
  }
}
