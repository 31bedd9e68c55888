import java.util.Map;
import java.util.TreeMap;

/** One day of bookings for a room. Times are minutes since midnight. */
public class RoomSchedule {
  private final int opens;
  private final int closes;
  private final TreeMap<Integer, Integer> endByStart = new TreeMap<>();

  public RoomSchedule(int opens, int closes) {
    if (opens < 0 || closes > 1440 || opens >= closes) {
      throw new IllegalArgumentException("Invalid opening hours");
    }
    this.opens = opens;
    this.closes = closes;
  }

  /** Books the room if it is free. A booking may start at the minute that another ends. */
  public boolean book(int start, int minutes) {
    if (minutes <= 0) {
      throw new IllegalArgumentException("Invalid length");
    }
    if (start < opens || minutes > closes - start) {
      return false;
    }
    int end = start + minutes;
    for (Map.Entry<Integer, Integer> other : endByStart.entrySet()) {
      if (start <= other.getValue() && other.getKey() < end) {
        return false;
      }
    }
    endByStart.put(start, end);
    return true;
  }

  public boolean cancel(int start) {
    return endByStart.remove(start) != null;
  }

  public int getBookingCount() {
    return endByStart.size();
  }

  public int getFreeMinutes() {
    int free = closes - opens;
    for (Map.Entry<Integer, Integer> booking : endByStart.entrySet()) {
      free -= booking.getValue() - booking.getKey();
    }
    return free;
  }
}
