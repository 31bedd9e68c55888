/** A locker that blocks itself after three wrong codes in a row. */
public class Locker {
  public Locker(int code) {
    // Write your code here.
  }

  /** Tries a code, and says whether the locker is now open. */
  public boolean open(int guess) {
    // Write your code here.
    return false;
  }

  public void close() {
    // Write your code here.
  }

  public boolean isOpen() {
    // Write your code here.
    return false;
  }

  public int getTriesLeft() {
    // Write your code here.
    return 0;
  }
}
