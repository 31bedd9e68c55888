public class Thermostat {
    private int target = 19;

    public void up() {
        if (target < 24) {
            target++;
        }
    }

    public void down() {
        if (target > 16) {
            target--;
        }
    }

    public int getTarget() {
        return target;
    }

    public boolean heatingOn(double roomTemp) {
        return roomTemp < target;
    }
}
