public class StampCard {
    private int stamps;
    private int freeDrinks;

    public void buy(int cups) {
        if (cups < 1) {
            throw new IllegalArgumentException("bad order");
        }
        stamps += cups;
        while (stamps >= 6) {
            stamps -= 6;
            freeDrinks++;
        }
    }

    public void redeem() {
        if (freeDrinks == 0) {
            throw new IllegalStateException("nothing to redeem");
        }
        freeDrinks--;
    }

    public int getStamps() {
        return stamps;
    }

    public int getFreeDrinks() {
        return freeDrinks;
    }
}
