public class WaterTank {
    private final int capacity;
    private int level;

    public WaterTank(int capacity) {
        if (capacity <= 0) {
            throw new IllegalArgumentException("bad capacity");
        }
        this.capacity = capacity;
    }

    public int fill(int litres) {
        int added = Math.min(litres, capacity - level);
        level += added;
        return litres - added;
    }

    public boolean drain(int litres) {
        if (level >= litres) {
            level -= litres;
            return true;
        }
        return false;
    }

    public int getLevel() {
        return level;
    }
}
