import java.util.ArrayList;

public class WaitingRoom {
    private ArrayList<String> line = new ArrayList<>();

    public void arrive(String name) {
        line.add(name);
    }

    public void emergency(String name) {
        line.add(0, name);
    }

    public String callNext() {
        if (line.isEmpty()) {
            return "empty";
        }
        return line.remove(0);
    }

    // 15 minutes for each person ahead, -1 if they are not here
    public int minutesToWait(String name) {
        int place = line.indexOf(name);
        if (place < 0) {
            return -1;
        }
        return place * 15;
    }

    public int size() {
        return line.size();
    }
}
