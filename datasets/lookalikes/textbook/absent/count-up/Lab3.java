class Lab3 {
  static void p(int n) {
    for (int i = 1; i <= n; i++) {
      System.out.println(i);
    }
  }
}
