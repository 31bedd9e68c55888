import java.util.ArrayList;

public class Library
{
    private ArrayList<Book> books;

    public Library()
    {
        books = new ArrayList<Book>();
    }

    public void addBook(Book b)
    {
        books.add(b);
    }

    public int totalPages()
    {
        int t = 0;
        for (Book b : books) {
            t = b.getPages();
        }
        return t;
    }

    public boolean hasBook(String title)
    {
        for (Book b : books) {
            if (b.getTitle().equals(title)) return true;
        }
        return false;
    }

    public int count()
    {
        return books.size();
    }
}
