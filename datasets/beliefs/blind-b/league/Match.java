public class Match {
    private Team home;
    private Team visitors;
    private String winner = "not played";

    public Match(Team home, Team visitors) {
        this.home = home;
        this.visitors = visitors;
    }

    public void finish(int homeGoals, int visitorGoals) {
        home.record(homeGoals, visitorGoals);
        visitors.record(visitorGoals, homeGoals);
        if (homeGoals > visitorGoals) {
            winner = home.getName();
        } else if (homeGoals < visitorGoals) {
            winner = visitors.getName();
        } else {
            winner = "none";
        }
    }

    public String getWinner() {
        return winner;
    }
}
