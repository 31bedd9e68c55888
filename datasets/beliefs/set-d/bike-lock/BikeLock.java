public class BikeLock {
    private int code;
    private int misses;
    private boolean open;

    public BikeLock(int code) {
        this.code = code;
    }

    public void attempt(int guess) {
        if (guess == code) {
            open = true;
        } else {
            misses++;
        }
    }

    public void snapShut() {
        open = false;
    }

    public boolean isOpen() {
        return open;
    }

    public boolean isJammed() {
        return misses > 3;
    }

    public int getMisses() {
        return misses;
    }
}
