class Lab3 {
  private static int method1(char[] p) {
    int n = 0;
    for (char c : p) {
      if ("aeiou".contains("" + c)) n++;
    }
    return n;
  }
}
