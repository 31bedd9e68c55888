class Lab3 {
  static int doIt(String s) {
    int c = 0;
    for (char x : s.toCharArray()) {
      if (Character.isUpperCase(x)) c++;
    }
    return c;
  }
}
