public class Battery {
    private int level = 100;

    public void watch(int minutes) {
        level = Math.max(0, level - minutes);
    }

    public void charge(int minutes) {
        level = Math.min(100, level + 2 * minutes);
    }

    public int getLevel() {
        return level;
    }

    public boolean isLow() {
        return level <= 20;
    }
}
