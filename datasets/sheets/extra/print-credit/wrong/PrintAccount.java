public class PrintAccount {
    private int credit;

    public PrintAccount(int credit) {
        this.credit = credit;
    }

    public void topUp(int pence) {
        if (pence > 0) {
            credit += pence;
        }
    }

    public boolean print(int pages) {
        int cost = pages * 5;
        if (cost >= credit) {
            return false;
        }
        credit -= cost;
        return true;
    }

    public int getCredit() {
        return credit;
    }
}
