public record Point(int x, int y) {

    public double distanceTo(Point other) {
        int dx = x - other.x;
        int dy = y - other.y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    public int quadrant() {
        if (x > 0 && y > 0) return 1;
        if (x < 0 && y > 0) return 2;
        if (x > 0 && y < 0) return 3;
        return 4;
    }

    public Point moved(int dx, int dy) {
        return new Point(x + dx, y + dy);
    }
}
