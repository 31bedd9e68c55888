public class Time24 {
  int h;
  int m;

  public Time24(int h, int m) {
    this.h = h;
    this.m = m;
  }

  public void nextMinute() {
    m++;
    if (m == 60) {
      m = 0;
      h++;
    }
    if (h == 24) h = 0;
  }

  public int hours() {
    return h;
  }

  public int minutes() {
    return m;
  }

  public String toString() {
    return h + ":" + (m < 10 ? "0" : "") + m;
  }
}
