public class Homework1 {
  public static int run(int a) {
    if (a < 0) {
      throw new IllegalArgumentException("n must not be negative");
    }
    if (a < 2) {
      return a;
    }
    return run(a - 1) + run(a - 2);
  }
}
