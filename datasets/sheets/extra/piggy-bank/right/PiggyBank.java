public class PiggyBank {
    private int coins;
    private int total;
    private boolean broken;

    public void add(int pence) {
        if (pence > 0 && !broken) {
            coins++;
            total += pence;
        }
    }

    public int coins() {
        return coins;
    }

    public int smash() {
        int value = total;
        total = 0;
        coins = 0;
        broken = true;
        return value;
    }
}
