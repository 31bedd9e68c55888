class Lab3 {
  static int g(int x) {
    if (x <= 1) return 1;
    return x * g(x - 1);
  }
}
