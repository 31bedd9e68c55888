/** A fraction that is always kept in its lowest terms. */
public class Fraction {
  private int numerator;
  private int denominator;

  public Fraction(int numerator, int denominator) {
    set(numerator, denominator);
  }

  public void add(int top, int bottom) {
    set(numerator * bottom + top * denominator, denominator * bottom);
  }

  public int getNumerator() {
    return numerator;
  }

  public int getDenominator() {
    return denominator;
  }

  private void set(int top, int bottom) {
    if (bottom < 1) {
      throw new IllegalArgumentException("The denominator must be positive");
    }
    int factor = bottom;
    while (top % factor != 0 || bottom % factor != 0) {
      factor--;
    }
    numerator = top / factor;
    denominator = bottom / factor;
  }
}
