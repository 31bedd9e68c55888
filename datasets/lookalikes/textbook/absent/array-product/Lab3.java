class Lab3 {
  static int m(int[] a) {
    int p = 1;
    for (int v : a) {
      p *= v;
    }
    return p;
  }
}
