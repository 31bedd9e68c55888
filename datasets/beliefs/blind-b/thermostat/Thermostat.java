public class Thermostat {
    private int target = 20;
    private boolean away = false;

    public void setTarget(int degrees) {
        if (degrees >= 10 && degrees <= 28) {
            target = degrees;
        }
    }

    public void warmer() {
        setTarget(target + 1);
    }

    public void cooler() {
        setTarget(target - 1);
    }

    public void leaveHome() {
        away = true;
    }

    public void comeHome() {
        away = false;
    }

    public int getTarget() {
        if (away) {
            return 12;
        }
        return target;
    }

    public boolean isHeating(int roomTemp) {
        return roomTemp < getTarget();
    }
}
