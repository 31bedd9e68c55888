public class StampCard {
    public int stamps;
    public int freebies;

    public void buy(int drinks) {
        stamps += drinks;
        if (stamps >= 8) {
            stamps = 0;
            freebies++;
        }
    }

    public void claim() {
        if (freebies == 0) {
            throw new IllegalStateException("nothing to claim");
        }
        freebies--;
    }
}
