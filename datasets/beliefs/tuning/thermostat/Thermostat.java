public class Thermostat {
    public enum Mode { OFF, HEAT, COOL }

    private int target;
    private Mode mode = Mode.OFF;

    public Thermostat() {
        this(20);
    }

    public Thermostat(int target) {
        this.target = target;
    }

    public void setTarget(int target) {
        target = target;
    }

    public int getTarget() { return target; }

    public void up() { target++; }

    public void update(int roomTemp) {
        if (roomTemp < target) mode = Mode.HEAT;
        else if (roomTemp > target) mode = Mode.COOL;
        else mode = Mode.OFF;
    }

    public Mode getMode() { return mode; }
}
