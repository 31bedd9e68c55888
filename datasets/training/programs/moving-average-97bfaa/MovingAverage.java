/** The mean of the latest readings from a sensor. Older readings drop out of the window. */
public class MovingAverage {
  private final double[] window;
  private int next;
  private int count;

  public MovingAverage(int size) {
    if (size < 1) {
      throw new IllegalArgumentException("Size must be at least 1");
    }
    window = new double[size];
  }

  /** Records a reading. NaN means that the sensor gave none, and is skipped. */
  public void add(double reading) {
    if (Double.isNaN(reading)) {
      return;
    }
    window[next] = reading;
    next = (next + 1) % window.length;
    count = Math.min(count + 1, window.length);
  }

  public double mean() {
    if (count == 0) {
      throw new IllegalStateException("No readings");
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += window[i];
    }
    return sum / count;
  }

  public void clear() {
    next = 0;
    count = 0;
  }

  public boolean isFull() {
    return count == window.length;
  }

  public int getCount() {
    return count;
  }
}
