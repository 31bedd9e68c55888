public class DartsLeg {
    private int remaining = 301;

    public void score(int points) {
        if (points < 0 || points > 180) {
            throw new IllegalArgumentException("impossible score");
        }
        int left = remaining - points;
        if (left == 0 || left > 1) {
            remaining = left;
        }
    }

    public int remaining() {
        return remaining;
    }

    public boolean hasWon() {
        return remaining == 0;
    }
}
