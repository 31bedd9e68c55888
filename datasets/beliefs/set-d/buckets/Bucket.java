public class Bucket {
    private int size;
    private int litres;

    public Bucket(int size, int litres) {
        this.size = size;
        this.litres = litres;
    }

    public void tipInto(Bucket other) {
        other.litres += litres;
        litres = 0;
    }

    public boolean fullerThan(Bucket other) {
        return litres > other.litres;
    }

    public boolean isEmpty() {
        return litres == 0;
    }

    public int getSize() {
        return size;
    }

    public int getLitres() {
        return litres;
    }
}
