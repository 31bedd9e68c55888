public class Speaker {
    private static final int TOP = 10;
    private int loudness;
    private boolean silent;

    public Speaker(int loudness) {
        if (loudness < 0 || loudness > TOP) {
            throw new IllegalArgumentException("Level must be from 0 to 10");
        }
        this.loudness = loudness;
    }

    public void louder() {
        loudness = Math.min(TOP, loudness + 1);
    }

    public void quieter() {
        loudness = Math.max(0, loudness - 1);
    }

    public void switchSilence() {
        silent = !silent;
    }

    public int getLoudness() {
        return silent ? 0 : loudness;
    }
}
