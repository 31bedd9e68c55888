public class Tank {

    private double capacity;
    private double level;

    public Tank(double capacity) {
        this.capacity = capacity;
    }

    public void fill(double litres) {
        level = Math.min(capacity, level + litres);
    }

    public void drain(double litres) {
        level = level - litres;
    }

    public double getLevel() {
        return level;
    }

    public double percentFull() {
        return level / capacity * 100;
    }

    public boolean isEmpty() {
        return level == 0;
    }
}
