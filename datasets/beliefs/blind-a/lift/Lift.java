public class Lift {
    private int floor = 0;
    private int topFloor;
    private int people = 0;

    public Lift(int topFloor) {
        this.topFloor = topFloor;
    }

    public void up() {
        if (floor <= topFloor) {
            floor++;
        }
    }

    public void down() {
        if (floor > 0) {
            floor--;
        }
    }

    // holds 8 people at most
    public boolean board(int n) {
        if (people + n > 8) {
            return false;
        }
        people += n;
        return true;
    }

    public void everyoneOut() {
        people = 0;
    }

    public int getFloor() {
        return floor;
    }

    public int getPeople() {
        return people;
    }
}
