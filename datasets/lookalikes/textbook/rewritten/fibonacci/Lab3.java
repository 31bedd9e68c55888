class Lab3 {
  static int f(int n) {
    if (n <= 2) return 1;
    return f(n - 1) + f(n - 2);
  }
}
