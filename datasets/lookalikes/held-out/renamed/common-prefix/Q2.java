public class Q2 {
  public static String run(String a, String b) {
    int c = Math.min(a.length(), b.length());
    int x = 0;
    while (x < c && a.charAt(x) == b.charAt(x)) {
      x++;
    }
    return a.substring(0, x);
  }
}
