import java.util.ArrayList;

public class Shelf {
    private ArrayList<Book> books = new ArrayList<>();
    private int spaces;

    public Shelf(int spaces) {
        this.spaces = spaces;
    }

    public boolean add(Book b) {
        if (books.size() >= spaces) {
            return false;
        }
        books.add(b);
        return true;
    }

    public Book take(String title) {
        for (int i = 0; i < books.size(); i++) {
            if (books.get(i).getTitle().equalsIgnoreCase(title)) {
                return books.remove(i);
            }
        }
        return null;
    }

    public int count() {
        return books.size();
    }

    public int totalPages() {
        int total = 0;
        for (Book b : books) {
            total += b.getPages();
        }
        return total;
    }
}
