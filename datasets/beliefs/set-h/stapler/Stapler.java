public class Stapler {
    private int staples;

    public Stapler(int staples) {
        this.staples = staples;
    }

    public void staple() {
        staples--;
    }

    public void refill(int amount) {
        if (amount <= 0) {
            throw new IllegalArgumentException("bad amount");
        }
        staples += amount;
    }

    public int getStaples() {
        return staples;
    }

    public boolean isEmpty() {
        return staples == 0;
    }
}
