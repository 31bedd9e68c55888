public class Silo {
    private final int capacity;
    private int level;

    public Silo(int capacity) {
        this.capacity = capacity;
    }

    public int load(int tonnes) {
        int taken = Math.min(tonnes, capacity - level);
        level += taken;
        return tonnes - taken;
    }

    public int unload(int tonnes) {
        if (tonnes > level) {
            int given = level;
            level = 0;
            return given;
        }
        level -= tonnes;
        return tonnes;
    }

    public int level() {
        return level;
    }
}
