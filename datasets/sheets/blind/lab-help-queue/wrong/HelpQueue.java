import java.util.ArrayList;

public class HelpQueue {
    private ArrayList<String> waiting = new ArrayList<>();

    public int join(String username) {
        waiting.add(username);
        return waiting.size();
    }

    public String next() {
        if (waiting.isEmpty()) {
            return "(empty)";
        }
        return waiting.remove(0);
    }

    public int size() {
        return waiting.size();
    }
}
