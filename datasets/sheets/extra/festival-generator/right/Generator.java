public class Generator {
    private final int capacity;
    private int fuel;

    public Generator(int capacity) {
        this.capacity = capacity;
    }

    public void refuel(int litres) {
        fuel = Math.min(capacity, fuel + litres);
    }

    public int run(int hours) {
        int done = Math.min(hours, fuel / 3);
        fuel -= done * 3;
        return done;
    }

    public int fuel() {
        return fuel;
    }
}
