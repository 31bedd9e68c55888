public class Leave {
    private final int allowance;
    private int remaining;

    public Leave(int allowance) {
        this.allowance = allowance;
        remaining = allowance;
    }

    public boolean take(int days) {
        if (days <= 0 || days > remaining) {
            return false;
        }
        remaining -= days;
        return true;
    }

    public int remaining() {
        return remaining;
    }

    public void newYear() {
        remaining = allowance + Math.min(remaining, 5);
    }
}
