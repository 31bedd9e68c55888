// second attempt
public class Week4Numbers {
  static int raise(int d, int times) {
    int r = 1;
    while (times-- > 0) r *= d;
    return r;
  }

  public static boolean armstrong(int n) {
    String s = "" + n;
    int total = 0;
    for (char ch : s.toCharArray()) total += raise(ch - '0', s.length());
    if (total == n) return true;
    else return false;
  }
}
