public class Speaker {
    private int volume;
    private boolean muted;

    public Speaker() {
        volume = 5;
    }

    public void up() {
        if (volume < 10) {
            volume++;
        }
        muted = false;
    }

    public void down() {
        if (volume > 0) {
            volume--;
        }
    }

    public void toggleMute() {
        muted = !muted;
    }

    public int loudness() {
        if (muted) {
            return 0;
        }
        return volume;
    }
}
