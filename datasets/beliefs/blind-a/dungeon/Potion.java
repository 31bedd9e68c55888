public class Potion {
    private int power;

    public Potion(int power) {
        this.power = power;
    }

    public int use() {
        int p = power;
        power = 0;
        return p;
    }

    public boolean isEmpty() {
        return power == 0;
    }
}
