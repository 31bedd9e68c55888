class Lab3 {
  static boolean y(int a) {
    return a % 4 == 0;
  }
}
