public class Wallet {
    int cents;

    Wallet(int cents) {
        this.cents = cents;
    }

    void giveTo(Wallet other, int amount) {
        if (amount > cents) {
            throw new IllegalStateException("not enough money");
        }
        other.cents += amount;
    }

    void spend(int amount) {
        cents -= amount;
    }

    public String toString() {
        return String.format("$%d.%02d", cents / 100, cents % 100);
    }
}
