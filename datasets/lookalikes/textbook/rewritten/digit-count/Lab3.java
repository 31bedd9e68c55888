class Lab3 {
  static int a(int x) {
    return x * 12 + 5;
  }

  static int b(int x) {
    return x / 60;
  }

  static int c(int x) {
    return 100 - x;
  }

  static int d(int x) {
    return x * x * x;
  }

  static int e(int x) {
    int n = 0;
    while (x != 0) {
      x /= 10;
      n++;
    }
    return n;
  }
}
