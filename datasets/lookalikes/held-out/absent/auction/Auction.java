// Week 2 lab
public class Auction {
    private String leader = "nobody";
    private int price;

    public Auction(int reserve) {
        price = reserve;
    }

    public void bid(String who, int amount) {
        if (amount > price) {
            price = amount;
            leader = who;
        }
    }

    public String getLeader() {
        return leader;
    }

    public int getPrice() {
        return price;
    }
}
