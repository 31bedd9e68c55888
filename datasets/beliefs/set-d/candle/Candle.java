public class Candle {
    private double cm;
    private boolean lit;

    public Candle(double cm) {
        this.cm = cm;
    }

    public void light() {
        lit = true;
    }

    public void snuff() {
        lit = false;
    }

    public void pass(int hours) {
        if (lit) {
            cm -= hours * 1.5;
        }
    }

    public boolean isLit() {
        return lit;
    }

    public double height() {
        return cm;
    }
}
