public class Safe {
    private final int code;
    private int misses;
    private boolean open;

    public Safe(int code) {
        if (code < 1000 || code > 9999) {
            throw new IllegalArgumentException("bad code");
        }
        this.code = code;
    }

    public boolean tryCode(int guess) {
        if (isBlocked()) {
            return false;
        }
        if (guess == code) {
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

    public boolean isOpen() {
        return open;
    }

    public boolean isBlocked() {
        return misses >= 3;
    }
}
