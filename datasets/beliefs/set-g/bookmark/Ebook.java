public class Ebook {
  private int pages;
  private int page = 1;

  public Ebook(int pages) {
    this.pages = pages;
  }

  public void next() {
    page++;
  }

  public void back() {
    if (page > 1) {
      page--;
    }
  }

  public void jumpTo(int p) {
    page = p;
  }

  public int currentPage() {
    return page;
  }

  public int percentRead() {
    return page / pages * 100;
  }
}
