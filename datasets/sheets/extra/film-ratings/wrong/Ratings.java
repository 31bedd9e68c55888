public class Ratings {
    private int count;
    private int sum;

    public void rate(int stars) {
        if (stars >= 1 && stars <= 5) {
            sum += stars;
        }
        count++;
    }

    public int count() {
        return count;
    }

    public double mean() {
        if (count == 0) {
            return 0.0;
        }
        return (double) sum / count;
    }
}
