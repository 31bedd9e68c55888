import java.util.ArrayList;

public class History {
    private final ArrayList<String> pages = new ArrayList<>();
    private int position;

    public History(String home) {
        pages.add(home);
    }

    public void visit(String page) {
        pages.add(page);
        position = pages.size() - 1;
    }

    public boolean back() {
        if (position == 0) {
            return false;
        }
        position--;
        return true;
    }

    public boolean forward() {
        if (position == pages.size() - 1) {
            return false;
        }
        position++;
        return true;
    }

    public String current() {
        return pages.get(position);
    }
}
