public class Coach {
    private boolean[] taken;

    public Coach(int seats) {
        taken = new boolean[seats];
    }

    public boolean book(int seat) {
        if (taken[seat]) return false;
        taken[seat] = true;
        return true;
    }

    public void cancel(int seat) {
        taken[seat] = false;
    }

    public boolean isFree(int seat) {
        return !taken[seat];
    }
}
