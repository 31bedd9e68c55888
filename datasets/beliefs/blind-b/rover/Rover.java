public class Rover {
    private int x = 0;
    private int y = 0;
    private int dir = 0;
    private String[] names = {"north", "east", "south", "west"};

    public void turnRight() {
        dir = (dir + 1) % 4;
    }

    public void turnLeft() {
        dir = (dir + 3) % 4;
    }

    public void forward(int steps) {
        if (dir == 0) y += steps;
        else if (dir == 1) x += steps;
        else if (dir == 2) y -= steps;
        else x -= steps;
    }

    public String facing() {
        return names[dir];
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int distanceFromStart() {
        return Math.abs(x) + Math.abs(y);
    }
}
