class Lab3 {
  static boolean check(int a) {
    for (int b = 0; b * b <= a; b++) {
      if (b * b == a) return true;
    }
    return false;
  }
}
