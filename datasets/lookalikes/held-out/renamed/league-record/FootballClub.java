public class FootballClub {
    private int pts;
    private int gd;

    public void addResult(int goalsFor, int goalsAgainst) {
        if (goalsFor < 0 || goalsAgainst < 0) {
            throw new IllegalArgumentException("Goals must not be negative");
        }
        if (goalsFor > goalsAgainst) {
            pts += 3;
        } else if (goalsFor == goalsAgainst) {
            pts += 1;
        }
        gd += goalsFor - goalsAgainst;
    }

    public int getPts() {
        return pts;
    }

    public int getGd() {
        return gd;
    }
}
