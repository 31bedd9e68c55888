class Lab3 {
  static int m(int[] a, int k) {
    int l = 0;
    int h = a.length - 1;
    while (l <= h) {
      int c = (l + h) / 2;
      if (a[c] == k) return c;
      if (a[c] < k) l = c + 1;
      else h = c - 1;
    }
    return -1;
  }
}
