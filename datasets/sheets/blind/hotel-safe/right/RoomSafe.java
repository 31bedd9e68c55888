public class RoomSafe {
    private int secret;
    private int misses;
    private boolean open;

    public RoomSafe(int code) {
        secret = code;
    }

    public boolean enter(int code) {
        if (misses >= 3) {
            return false;
        }
        if (code == secret) {
            open = true;
            misses = 0;
            return true;
        }
        misses++;
        return false;
    }

    public void close() {
        open = false;
    }

    public String status() {
        if (misses >= 3) {
            return "BLOCKED";
        }
        return open ? "OPEN" : "CLOSED";
    }
}
