public class Stopwatch {
  static String pad(long v) {
    return v < 10 ? "0" + v : "" + v;
  }

  public static String display(long elapsed) {
    long h = 0, m = 0;
    while (elapsed >= 60) {
      elapsed -= 60;
      m++;
    }
    while (m >= 60) {
      m -= 60;
      h++;
    }
    return h + ":" + pad(m) + ":" + pad(elapsed);
  }
}
