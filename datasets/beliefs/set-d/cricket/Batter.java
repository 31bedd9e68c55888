public class Batter {
    private String name;
    private int runs;
    private int balls;
    private int sixes;

    public Batter(String name) {
        this.name = name;
    }

    public void hit(int r) {
        runs += r;
        balls++;
        if (r == 6) {
            sixes++;
        }
    }

    public void miss() {
    }

    public double strikeRate() {
        return 100.0 * runs / balls;
    }

    public int getRuns() {
        return runs;
    }

    public int getBalls() {
        return balls;
    }

    public int getSixes() {
        return sixes;
    }

    public String toString() {
        return name + " scored " + runs;
    }
}
