public class Workshop {
    private final int wheels;
    private int enrolled;
    private int waiting;

    public Workshop(int wheels) {
        this.wheels = wheels;
    }

    public boolean apply() {
        if (enrolled < wheels) {
            enrolled++;
            return true;
        }
        waiting++;
        return false;
    }

    public void withdraw() {
        if (waiting > 0) {
            waiting--;
        } else if (enrolled > 0) {
            enrolled--;
        }
    }

    public int getEnrolled() {
        return enrolled;
    }

    public int getWaiting() {
        return waiting;
    }
}
