class Lab3 {
  static int m(int[] a, int k) {
    int n = 0;
    for (int v : a) {
      if (v > k) n++;
    }
    return n;
  }
}
