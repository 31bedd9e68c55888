public class RowCounter {
    private final int stitchesPerRow;
    private int rows;
    private int current;

    public RowCounter(int stitchesPerRow) {
        this.stitchesPerRow = stitchesPerRow;
    }

    public void knit(int stitches) {
        if (stitches <= 0) {
            return;
        }
        rows += (current + stitches) / stitchesPerRow;
        current = (current + stitches) % stitchesPerRow;
    }

    public int rowsDone() {
        return rows;
    }

    public int stitchesInRow() {
        return current;
    }

    public void unpickRow() {
        if (current > 0) {
            current = 0;
        } else if (rows > 0) {
            rows--;
        }
    }
}
