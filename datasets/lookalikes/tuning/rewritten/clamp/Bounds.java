// Exercise 5
public class Bounds {
  public static double restrict(double x, double lo, double hi) {
    return Math.max(lo, Math.min(x, hi));
  }
}
