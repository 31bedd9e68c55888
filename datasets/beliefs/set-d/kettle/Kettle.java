public class Kettle {
    private int ml;
    private int temp = 20;
    private int boils;

    public void fill(int amount) {
        ml += amount;
    }

    public void boil() {
        temp = 100;
        boils++;
    }

    public void pour(int amount) {
        ml -= amount;
    }

    public int getMl() {
        return ml;
    }

    public int getTemp() {
        return temp;
    }

    public int getBoils() {
        return boils;
    }
}
