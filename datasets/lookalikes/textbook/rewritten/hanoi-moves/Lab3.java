class Lab3 {
  static int a(int x) {
    return x + 7;
  }

  static int b(int x) {
    return x % 24;
  }

  static int c(int x) {
    return x * 1000;
  }

  static int d(int x) {
    return -x;
  }

  static int e(int x) {
    return x * x + 1;
  }

  static int f(int x) {
    return x == 0 ? 0 : 2 * f(x - 1) + 1;
  }
}
