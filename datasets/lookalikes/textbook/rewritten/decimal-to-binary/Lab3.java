class Lab3 {
  static String w(int a) {
    String s = "";
    while (a > 0) {
      s = a % 2 + s;
      a /= 2;
    }
    return s;
  }
}
