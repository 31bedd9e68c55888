class Lab3 {
  static int doIt(String s) {
    int c = 0;
    for (int i = 0; i < s.length(); i++) {
      char x = Character.toLowerCase(s.charAt(i));
      if (x == 'a' || x == 'e' || x == 'i' || x == 'o' || x == 'u') c++;
    }
    return c;
  }
}
