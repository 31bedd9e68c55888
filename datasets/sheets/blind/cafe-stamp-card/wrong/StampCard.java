public class StampCard {
    private int stamps;

    public StampCard() {
        stamps = 0;
    }

    public int buy(int price) {
        if (stamps == 4) {
            stamps = 0;
            return 0;
        }
        stamps++;
        return price;
    }

    public int getStamps() {
        return stamps;
    }
}
