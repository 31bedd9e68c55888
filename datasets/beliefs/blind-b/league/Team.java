public class Team {
    private String name;
    private int points;
    private int scored;
    private int conceded;

    public Team(String name) {
        this.name = name;
    }

    public void record(int goalsFor, int goalsAgainst) {
        scored += goalsFor;
        conceded += goalsAgainst;
        if (goalsFor > goalsAgainst) {
            points += 3;
        } else if (goalsFor == goalsAgainst) {
            points += 1;
        }
    }

    public String getName() {
        return name;
    }

    public int getPoints() {
        return points;
    }

    public int goalDifference() {
        return scored - conceded;
    }
}
