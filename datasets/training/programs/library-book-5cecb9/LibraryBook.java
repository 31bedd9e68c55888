/** A book that one reader at a time can borrow. */
public class LibraryBook {
  private final String title;
  private boolean onLoan;
  private int timesBorrowed;

  public LibraryBook(String title) {
    this.title = title;
  }

  public void borrow() {
    if (onLoan) {
      throw new IllegalStateException(title + " is already on loan");
    }
    onLoan = true;
    timesBorrowed++;
  }

  public void giveBack() {
    onLoan = false;
  }

  public boolean isAvailable() {
    return !onLoan;
  }

  public int getTimesBorrowed() {
    return timesBorrowed;
  }
}
