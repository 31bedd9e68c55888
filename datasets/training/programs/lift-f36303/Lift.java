public class Lift {
    private final int topFloor;
    private int floor;
    private int distance;

    public Lift(int topFloor) {
        this.topFloor = topFloor;
    }

    public void up() {
        if (floor < topFloor) {
            floor++;
            distance++;
        }
    }

    public void down() {
        if (floor > 0) {
            floor--;
            distance++;
        }
    }

    public void goTo(int floor) {
        if (floor < 0 || floor > topFloor) {
            throw new IllegalArgumentException("no such floor");
        }
        distance += Math.abs(floor - this.floor);
        this.floor = floor;
    }

    public int getFloor() {
        return floor;
    }

    public int getDistance() {
        return distance;
    }
}
