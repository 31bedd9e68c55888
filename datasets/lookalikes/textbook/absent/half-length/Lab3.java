class Lab3 {
  static int doIt(String s) {
    return s.length() / 2;
  }
}
