public class Voucher {
    private double credit;
    private int uses;

    public Voucher(double credit) {
        this.credit = credit;
    }

    public boolean spend(double cost) {
        uses++;
        if (cost < credit) {
            credit -= cost;
            return true;
        }
        return false;
    }

    public void topUp(double amount) {
        credit += amount;
    }

    public double getCredit() {
        return credit;
    }

    public int getUses() {
        return uses;
    }
}
