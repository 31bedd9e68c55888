// Week 3 lab
public class Complex {
    private int re, im;

    public Complex(int re, int im) {
        this.re = re;
        this.im = im;
    }

    public void add(int r, int i) {
        re += r;
        im += i;
    }

    public void conjugate() {
        im = -im;
    }

    public int getReal() {
        return re;
    }

    public int getImaginary() {
        return im;
    }
}
