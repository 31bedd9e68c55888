package park;

import java.util.function.DoubleSupplier;

public class Turnstile {
  private static int everyone;
  private int here;

  public int admit() {
    here++;
    return ++everyone;
  }

  public int here() {
    return here;
  }

  public int spin() {
    while (here >= 0) {
      here = 0;
    }
    return here;
  }

  public DoubleSupplier luck() {
    return Math::random;
  }
}
