public class Safe {
    private final int pin;
    private int fails;
    private boolean unlocked;

    public Safe(int pin) {
        this.pin = pin;
    }

    public void enterPin(int guess) {
        if (fails == 3) {
            throw new IllegalStateException("The lock is jammed");
        }
        if (guess == pin) {
            unlocked = true;
            fails = 0;
        } else {
            fails++;
        }
    }

    public void close() {
        unlocked = false;
    }

    public boolean isUnlocked() {
        return unlocked;
    }
}
