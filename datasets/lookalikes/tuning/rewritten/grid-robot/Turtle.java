// Exercise 8
public class Turtle {
    int col = 0, row = 0;
    char facing = 'N';

    public void right() {
        String order = "NESWN";
        facing = order.charAt(order.indexOf(facing) + 1);
    }

    public void walk(int n) {
        if (facing == 'N') row += n;
        else if (facing == 'E') col += n;
        else if (facing == 'S') row -= n;
        else col -= n;
    }

    public int xPos() {
        return col;
    }

    public int yPos() {
        return row;
    }
}
