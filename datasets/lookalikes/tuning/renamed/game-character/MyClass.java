// Week 6 lab
public class MyClass {
  private final int a;
  private int b;

  public MyClass(int a) {
    if (a < 1) {
      throw new IllegalArgumentException("Health must be positive");
    }
    this.a = a;
    b = a;
  }

  public void go(int c) {
    b = Math.max(0, b - c);
  }

  public void check(int x) {
    if (work()) {
      b = Math.min(a, b + x);
    }
  }

  public int func() {
    return b;
  }

  public boolean work() {
    return b > 0;
  }
}
