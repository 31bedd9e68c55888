/** A lock that opens to its code, and jams for good after three wrong tries in a row. */
public class CombinationLock {
  private final int code;
  private int wrongTries;
  private boolean open;

  public CombinationLock(int code) {
    this.code = code;
  }

  public void unlock(int attempt) {
    if (wrongTries == 3) {
      throw new IllegalStateException("The lock is jammed");
    }
    if (attempt == code) {
      open = true;
      wrongTries = 0;
    } else {
      wrongTries++;
    }
  }

  public void lock() {
    open = false;
  }

  public boolean isOpen() {
    return open;
  }
}
