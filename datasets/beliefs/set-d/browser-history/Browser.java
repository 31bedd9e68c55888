import java.util.ArrayList;

public class Browser {
    private ArrayList<String> pages = new ArrayList<>();

    public void visit(String page) {
        pages.add(page);
    }

    public void back() {
        pages.remove(pages.size() - 1);
    }

    public String current() {
        return pages.isEmpty() ? "blank page" : pages.get(pages.size() - 1);
    }

    public String first() {
        return pages.get(0);
    }

    public int depth() {
        return pages.size();
    }
}
