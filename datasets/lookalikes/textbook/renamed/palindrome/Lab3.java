class Lab3 {
  static boolean test(String a) {
    return new StringBuilder(a).reverse().toString().equals(a);
  }
}
