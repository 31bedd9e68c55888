public class EggTimer {
    private int left;

    public EggTimer(int minutes, int seconds) {
        left = minutes * 60 + seconds;
    }

    public void tick() {
        if (left > 0) left--;
    }

    public int getSecondsLeft() {
        return left;
    }

    public boolean isRinging() {
        return left == 0;
    }
}
