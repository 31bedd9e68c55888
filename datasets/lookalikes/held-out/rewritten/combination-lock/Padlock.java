public class Padlock {
    private int secret;
    private int attemptsLeft = 3;
    private boolean locked = true;

    public Padlock(int s) {
        secret = s;
    }

    public boolean tryCode(int c) {
        if (attemptsLeft > 0 && c == secret) {
            locked = false;
            attemptsLeft = 3;
            return true;
        }
        attemptsLeft--;
        return false;
    }

    public void shut() {
        locked = true;
    }

    public boolean opened() {
        return !locked;
    }
}
