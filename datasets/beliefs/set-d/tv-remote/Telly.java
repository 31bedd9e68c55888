public class Telly {
    private int channel = 1;
    private int volume = 10;
    private boolean muted;

    public void volUp() {
        volume += 2;
    }

    public void volDown() {
        volume -= 2;
    }

    public void tune(int ch) {
        if (ch >= 1 && ch < 99) {
            channel = ch;
        }
    }

    public void mute() {
        muted = !muted;
    }

    public int getChannel() {
        return channel;
    }

    public int getVolume() {
        return volume;
    }

    public boolean isMuted() {
        return muted;
    }
}
