public class QuizPlayer {
    private int score;
    private int streak;

    public void answer(boolean correct) {
        if (correct) {
            streak++;
            score += streak == 3 ? 15 : 10;
        } else {
            streak = 0;
            score = Math.max(0, score - 5);
        }
    }

    public int getScore() {
        return score;
    }

    public int getStreak() {
        return streak;
    }
}
