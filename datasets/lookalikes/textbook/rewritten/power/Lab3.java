class Lab3 {
  static double ex4(double a, int b) {
    if (b == 1) return a;
    return a * ex4(a, b - 1);
  }
}
