public class Fraction {
    private int num;
    private int den;

    public Fraction(int num, int den) {
        if (den == 0) throw new ArithmeticException("denominator is 0");
        this.num = num;
        this.den = den;
    }

    public Fraction multiply(Fraction o) {
        return new Fraction(num * o.num, den * o.den);
    }

    public double toDecimal() {
        return (double) num / den;
    }

    @Override
    public boolean equals(Object o) {
        if (!(o instanceof Fraction)) return false;
        Fraction f = (Fraction) o;
        return num == f.num && den == f.den;
    }

    @Override
    public String toString() {
        return num + "/" + den;
    }
}
