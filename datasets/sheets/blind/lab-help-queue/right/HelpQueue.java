import java.util.ArrayList;

public class HelpQueue {
    private ArrayList<String> waiting = new ArrayList<>();

    public int join(String username) {
        if (waiting.contains(username)) {
            return waiting.indexOf(username) + 1;
        }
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
