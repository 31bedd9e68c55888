public class Team {
    private final String name;
    private int played;
    private int points;
    private int difference;

    public Team(String name) {
        this.name = name;
    }

    public void recordMatch(int scored, int conceded) {
        if (scored < 0 || conceded < 0) {
            throw new IllegalArgumentException("bad score");
        }
        played++;
        difference += scored - conceded;
        if (scored > conceded) {
            points += 3;
        } else if (scored == conceded) {
            points += 1;
        }
    }

    public int getPlayed() {
        return played;
    }

    public int getPoints() {
        return points;
    }

    public int getGoalDifference() {
        return difference;
    }

    @Override
    public String toString() {
        return name + ": " + points + " pts";
    }
}
