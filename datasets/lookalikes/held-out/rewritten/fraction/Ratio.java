public class Ratio {
    private int n, d;

    public Ratio(int n, int d) {
        this.n = n;
        this.d = d;
        simplify();
    }

    private int hcf(int a, int b) {
        return b == 0 ? a : hcf(b, a % b);
    }

    private void simplify() {
        int h = hcf(Math.abs(n), d);
        n /= h;
        d /= h;
    }

    public void addOn(int n2, int d2) {
        n = n * d2 + n2 * d;
        d = d * d2;
        simplify();
    }

    public int top() {
        return n;
    }

    public int bottom() {
        return d;
    }

    public String toString() {
        return n + "/" + d;
    }
}
