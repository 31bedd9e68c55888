public class Rational {
    private int num;
    private int den;

    public Rational(int num, int den) {
        reduce(num, den);
    }

    public void plus(int p, int q) {
        reduce(num * q + p * den, den * q);
    }

    public int getNum() {
        return num;
    }

    public int getDen() {
        return den;
    }

    private void reduce(int p, int q) {
        if (q < 1) {
            throw new IllegalArgumentException("The denominator must be positive");
        }
        int g = q;
        while (p % g != 0 || q % g != 0) {
            g--;
        }
        num = p / g;
        den = q / g;
    }
}
