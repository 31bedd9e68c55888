class Lab3 {
  static int calc(int x) {
    return x == 0 ? 0 : 1 + (x - 1) % 9;
  }
}
