public class WaterButt {
    private double capacity;
    private double water;

    public WaterButt(double capacity) {
        this.capacity = capacity;
        this.water = 0;
    }

    public void rain(double litres) {
        water = Math.min(capacity, water + litres);
    }

    public double draw(double litres) {
        double obtained = Math.min(litres, water);
        water -= obtained;
        return obtained;
    }

    public double level() {
        return water;
    }
}
