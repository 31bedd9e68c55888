public class Lot {
    private int reserve;
    private int top = 0;
    private String topName = "nobody";

    public Lot(int reserve) {
        this.reserve = reserve;
    }

    public boolean bid(String name, int pounds) {
        boolean ok;
        if (top == 0) {
            ok = pounds >= reserve;
        } else {
            ok = pounds >= top + 5;
        }
        if (ok) {
            top = pounds;
            topName = name;
        }
        return ok;
    }

    public String leader() {
        return topName;
    }

    public int highest() {
        return top;
    }
}
