public class Book
{
    private String title;
    private int pages;
    private boolean onLoan;

    public Book(String title, int pages)
    {
        this.title = title;
        this.pages = pages;
    }

    public String getTitle() { return title; }
    public int getPages() { return pages; }
    public boolean isOnLoan() { return onLoan; }
    public void borrow() { onLoan = true; }
    public void giveBack() { onLoan = false; }
}
