public class Wheelbarrow {
    private int maxKg;
    private int load;

    public Wheelbarrow(int maxKg) {
        this.maxKg = maxKg;
    }

    public void addSoil(int kg) {
        load = load + kg;
    }

    public void tipOut() {
        load = 0;
    }

    public int getLoad() {
        return load;
    }

    public int spaceLeft() {
        return maxKg - load;
    }

    public boolean isOverloaded() {
        return load > maxKg;
    }
}
