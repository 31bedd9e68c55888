public class Tank {
    private int capacity;
    private int litres;

    public Tank(int capacity) {
        this.capacity = capacity;
    }

    // returns how much spilled over
    public int fill(int amount) {
        litres += amount;
        if (litres > capacity) {
            litres = capacity;
            return litres - capacity;
        }
        return 0;
    }

    public void drain(int amount) {
        litres -= amount;
        if (litres < 0) {
            litres = 0;
        }
    }

    public void pourInto(Tank other) {
        other.fill(litres);
        litres = 0;
    }

    public int getLitres() {
        return litres;
    }

    public double percentFull() {
        return 100.0 * litres / capacity;
    }
}
