class Lab3 {
  static boolean check(int a) {
    return a % 2 != 0;
  }
}
