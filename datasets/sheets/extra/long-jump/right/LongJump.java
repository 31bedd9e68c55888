public class LongJump {
    private int used;
    private int best;

    public void jump(int cm, boolean foul) {
        if (used == 3) {
            return;
        }
        used++;
        if (!foul && cm > best) {
            best = cm;
        }
    }

    public int best() {
        return best;
    }

    public int attemptsLeft() {
        return 3 - used;
    }
}
