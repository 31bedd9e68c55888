class Lab3 {
  static boolean t(int a) {
    int s = 0;
    for (int b = a; b > 0; b /= 10) {
      s += Math.pow(b % 10, 3);
    }
    return s == a;
  }
}
