class Lab3 {
  static boolean ok(int[] z) {
    for (int i = 1; i < z.length; i++) {
      if (z[i] < z[i - 1]) return false;
    }
    return true;
  }
}
