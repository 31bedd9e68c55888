class Lab3 {
  static boolean check(int a) {
    if (a <= 1) return false;
    for (int b = 2; b < a; b++) {
      if (a % b == 0) return false;
    }
    return true;
  }
}
