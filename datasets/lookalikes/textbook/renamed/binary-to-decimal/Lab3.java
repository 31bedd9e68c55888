class Lab3 {
  static int conv(String a) {
    int r = 0;
    for (int i = 0; i < a.length(); i++) {
      r = r * 2 + (a.charAt(i) - '0');
    }
    return r;
  }
}
