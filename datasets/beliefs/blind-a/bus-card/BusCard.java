public class BusCard {
    private double balance;
    private boolean student;
    private int trips;

    public BusCard(double balance, boolean student) {
        this.balance = balance;
        this.student = student;
    }

    public void topUp(double amount) {
        if (amount > 0) {
            balance += amount;
        }
    }

    public boolean ride() {
        double fare = 2.5;
        if (student) {
            fare = 1.5;
        }
        if (balance < fare) {
            return false;
        }
        balance -= fare;
        trips++;
        return true;
    }

    public double getBalance() {
        return balance;
    }

    public int getTrips() {
        return trips;
    }
}
