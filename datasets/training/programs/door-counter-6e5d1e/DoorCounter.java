public class DoorCounter {
    private final int capacity;
    private int inside;
    private int refused;

    public DoorCounter(int capacity) {
        this.capacity = capacity;
    }

    public boolean enter() {
        if (inside >= capacity) {
            refused++;
            return false;
        }
        inside++;
        return true;
    }

    public void leave() {
        if (inside > 0) {
            inside--;
        }
    }

    public int inside() {
        return inside;
    }

    public int turnedAway() {
        return refused;
    }
}
