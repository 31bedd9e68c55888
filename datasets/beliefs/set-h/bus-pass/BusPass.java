public class BusPass {
    private String owner;
    private double credit;

    public BusPass(String owner, double credit) {
        this.owner = owner;
        this.credit = credit;
    }

    public void topUp(double amount) {
        credit += amount;
    }

    public void ride(double fare) {
        if (fare < credit) {
            credit -= fare;
        }
    }

    public double getCredit() {
        return credit;
    }

    public String getOwner() {
        return owner;
    }
}
