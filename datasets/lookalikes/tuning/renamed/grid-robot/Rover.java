public class Rover {
    private int east;
    private int north;
    private int stepE = 0;
    private int stepN = 1;

    public void rotate() {
        int tmp = stepE;
        stepE = stepN;
        stepN = -tmp;
    }

    public void move(int distance) {
        if (distance < 0) {
            throw new IllegalArgumentException("Steps must not be negative");
        }
        east += stepE * distance;
        north += stepN * distance;
    }

    public int getEast() {
        return east;
    }

    public int getNorth() {
        return north;
    }
}
