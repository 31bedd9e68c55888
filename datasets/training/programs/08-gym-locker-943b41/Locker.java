/** A locker that blocks itself after three wrong codes in a row. */
public class Locker {
  private static final int TRIES = 3;

  private final int code;
  private boolean open;
  private int triesLeft = TRIES;

  public Locker(int code) {
    if (code < 1000 || code > 9999) {
      throw new IllegalArgumentException("The code must be from 1000 to 9999");
    }
    this.code = code;
  }

  /** Tries a code, and says whether the locker is now open. */
  public boolean open(int guess) {
    if (open) {
      return true;
    }
    if (triesLeft == 0) {
      return false;
    }
    if (guess == code) {
      open = true;
      triesLeft = TRIES;
    } else {
      triesLeft--;
    }
    return open;
  }

  public void close() {
    open = false;
  }

  public boolean isOpen() {
    return open;
  }

  public int getTriesLeft() {
    return triesLeft;
  }
}
