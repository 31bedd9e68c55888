public class PracticeDiary {
    private int goal;
    private int current;
    private int best;

    public PracticeDiary(int goal) {
        this.goal = goal;
    }

    public void logDay(int minutes) {
        if (minutes >= goal) {
            current++;
        } else {
            if (current > best) {
                best = current;
            }
            current = 0;
        }
    }

    public int currentStreak() {
        return current;
    }

    public int bestStreak() {
        return best;
    }
}
