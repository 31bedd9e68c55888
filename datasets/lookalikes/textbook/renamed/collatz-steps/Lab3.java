class Lab3 {
  static int run(int x) {
    int k = 0;
    while (x != 1) {
      x = x % 2 == 0 ? x / 2 : 3 * x + 1;
      k++;
    }
    return k;
  }
}
