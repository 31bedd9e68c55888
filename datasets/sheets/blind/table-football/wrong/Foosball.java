public class Foosball {
    private int target;
    private int red;
    private int blue;

    public Foosball(int target) {
        this.target = target;
    }

    public void goal(char team) {
        if (team == 'R') {
            red++;
        } else {
            blue++;
        }
    }

    public String score() {
        return red + "-" + blue;
    }

    public String winner() {
        if (red >= target) {
            return "red";
        }
        if (blue >= target) {
            return "blue";
        }
        return "none";
    }
}
