public class Hoist {
    private int maxKg;
    private int total;
    private int count;

    public Hoist(int maxKg) {
        this.maxKg = maxKg;
    }

    public boolean load(int kg) {
        if (total + kg > maxKg) {
            return false;
        }
        total += kg;
        count++;
        return true;
    }

    public void unloadAll() {
        total = 0;
        count = 0;
    }

    public int weight() {
        return total;
    }

    public int crates() {
        return count;
    }
}
