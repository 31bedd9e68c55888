public class VaccineFridge {
    private int stock;

    public boolean deliver(int doses) {
        if (doses > 60) {
            return false;
        }
        stock += doses;
        return true;
    }

    public boolean use(int doses) {
        if (doses > stock) {
            return false;
        }
        stock -= doses;
        return true;
    }

    public int stock() {
        return stock;
    }
}
