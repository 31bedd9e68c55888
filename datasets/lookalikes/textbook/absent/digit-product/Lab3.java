class Lab3 {
  static int calc(int x) {
    int y = 1;
    while (x > 0) {
      y *= x % 10;
      x /= 10;
    }
    return y;
  }
}
