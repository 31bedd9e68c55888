public class TennisGame {
    private int home;
    private int away;

    public void homePoint() {
        home++;
    }

    public void awayPoint() {
        away++;
    }

    private String word(int p) {
        String[] names = {"love", "15", "30", "40"};
        return names[p];
    }

    public String score() {
        return word(home) + "-" + word(away);
    }

    public boolean isTied() {
        return home == away;
    }
}
