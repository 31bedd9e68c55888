public class Stapler {
    private int count;

    public int load(int staples) {
        int fitted = Math.min(staples, 50 - count);
        count += fitted;
        return staples - fitted;
    }

    public boolean staple(int pages) {
        if (count == 0 || pages > 20) {
            return false;
        }
        count--;
        return true;
    }

    public int remaining() {
        return count;
    }
}
