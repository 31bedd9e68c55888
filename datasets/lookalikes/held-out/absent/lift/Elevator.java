public class Elevator {
    private int floor;
    private int top;
    private int travelled;

    public Elevator(int top) {
        this.top = top;
    }

    public void goTo(int target) {
        if (target < 0 || target > top) throw new IllegalArgumentException("No such floor");
        travelled += Math.abs(target - floor);
        floor = target;
    }

    public int getFloor() {
        return floor;
    }

    public int getTravelled() {
        return travelled;
    }
}
