public class Fraction
{
    private int top;
    private int bottom;

    public Fraction(int top, int bottom)
    {
        if (bottom == 0)
            throw new ArithmeticException("bottom is zero");
        this.top = top;
        this.bottom = bottom;
    }

    public Fraction times(Fraction other)
    {
        return new Fraction(top * other.top, bottom * other.bottom);
    }

    public double toDecimal()
    {
        return top / bottom;
    }

    public int getTop() { return top; }

    public int getBottom() { return bottom; }

    public String toString()
    {
        return top + "/" + bottom;
    }
}
