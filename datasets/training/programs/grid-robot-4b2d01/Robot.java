/** A robot that starts at (0, 0) facing north, and turns and walks on a grid. */
public class Robot {
  private int x;
  private int y;
  private int dx = 0;
  private int dy = 1;

  public void turnRight() {
    int oldDx = dx;
    dx = dy;
    dy = -oldDx;
  }

  public void forward(int steps) {
    if (steps < 0) {
      throw new IllegalArgumentException("Steps must not be negative");
    }
    x += dx * steps;
    y += dy * steps;
  }

  public int getX() {
    return x;
  }

  public int getY() {
    return y;
  }
}
