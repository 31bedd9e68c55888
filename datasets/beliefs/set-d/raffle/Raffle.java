public class Raffle {
    private static int sold = 0;
    private int number;
    private String buyer;

    public Raffle(String buyer) {
        this.buyer = buyer;
        sold++;
        number = 100 + sold;
    }

    public static int getSold() {
        return sold;
    }

    public static void reset() {
        sold = 1;
    }

    public int getNumber() {
        return number;
    }

    public String getBuyer() {
        return buyer;
    }
}
