public class Fraction {
    private int top;
    private int bottom;

    public Fraction(int top, int bottom) {
        if (bottom == 0) {
            throw new IllegalArgumentException("bottom is zero");
        }
        int a = Math.abs(top);
        int b = Math.abs(bottom);
        while (b != 0) {
            int t = a % b;
            a = b;
            b = t;
        }
        this.top = top / a;
        this.bottom = bottom / a;
    }

    public Fraction plus(Fraction o) {
        return new Fraction(top * o.bottom + o.top * bottom, bottom * o.bottom);
    }

    public Fraction times(Fraction o) {
        return new Fraction(top * o.top, bottom * o.bottom);
    }

    public double toDecimal() {
        return (double) top / bottom;
    }

    public String toString() {
        return top + "/" + bottom;
    }
}
