public class TramCard {
    private int credit;

    public void topUp(int cents) {
        credit += cents;
        if (cents >= 2000) {
            credit += 100;
        }
    }

    public boolean ride() {
        if (credit < 250) {
            return false;
        }
        credit -= 250;
        return true;
    }

    public int getCredit() {
        return credit;
    }
}
