class Lab3 {
  static boolean test(String a) {
    return a.isEmpty() || a.charAt(0) == a.charAt(a.length() - 1);
  }
}
