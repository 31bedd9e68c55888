class Lab3 {
  static boolean q2(int x) {
    int s = 0;
    for (int i = 1; i < x; i++) {
      if (x % i == 0) s += i;
    }
    return x > 0 && s == x;
  }
}
