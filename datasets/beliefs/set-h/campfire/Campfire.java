public class Campfire {
    private int logs = 0;
    private boolean lit = false;

    public void addLogs(int count) {
        logs += count;
    }

    public void light() {
        if (logs > 2) {
            lit = true;
        }
    }

    public void burnOneHour() {
        if (lit) {
            logs -= 2;
        }
    }

    public boolean isLit() {
        return lit;
    }

    public int getLogs() {
        return logs;
    }
}
