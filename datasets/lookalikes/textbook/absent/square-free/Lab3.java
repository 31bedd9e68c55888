class Lab3 {
  static boolean check(int a) {
    for (int b = 2; b * b <= a; b++) {
      if (a % (b * b) == 0) return false;
    }
    return true;
  }
}
