class Lab3 {
  static void p(int a, int b, int c) {
    System.out.println("Sides " + a + ", " + b + ", " + c);
  }
}
