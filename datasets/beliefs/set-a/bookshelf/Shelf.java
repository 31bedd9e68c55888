import java.util.ArrayList;

public class Shelf {
    private ArrayList<Book> books = new ArrayList<>();

    public void add(Book book) {
        books.add(book);
    }

    public int size() {
        return books.size();
    }

    public int totalPages() {
        int pages = 0;
        for (Book b : books) {
            pages = b.getPages();
        }
        return pages;
    }

    public String thickestTitle() {
        Book best = books.get(0);
        for (Book b : books) {
            if (b.getPages() > best.getPages()) best = b;
        }
        return best.getTitle();
    }
}
