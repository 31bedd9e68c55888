public class Lab3 {
  public static boolean check(String a) {
    int b = 0;
    for (char x : a.toCharArray()) {
      if (x == '(') {
        b++;
      } else if (x == ')') {
        b--;
        if (b < 0) {
          return false;
        }
      }
    }
    return b == 0;
  }
}
