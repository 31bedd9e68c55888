// second attempt
public class Snacks {
    private int credit;
    private int stock = 5;

    public void insert(int coin) {
        credit += coin;
    }

    public boolean buy() {
        if (credit < 80 || stock == 0) return false;
        credit -= 80;
        stock--;
        return true;
    }

    public int refund() {
        int c = credit;
        credit = 0;
        return c;
    }
}
