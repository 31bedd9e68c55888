class Lab3 {
  static long foo(int k) {
    if (k == 0 || k == 1) return 1;
    return foo(k - 1) + foo(k - 2);
  }
}
