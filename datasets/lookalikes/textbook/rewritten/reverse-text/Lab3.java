class Lab3 {
  static void p(String a) {
    for (int i = a.length() - 1; i >= 0; i--) {
      System.out.print(a.charAt(i));
    }
    System.out.println();
  }
}
