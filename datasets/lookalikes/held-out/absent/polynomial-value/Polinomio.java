// Week 8 lab
public class Polinomio {
  public static double evaluar(double[] coef, double x) {
    double r = 0;
    for (double c : coef) r = r * x + c;
    return r;
  }
}
