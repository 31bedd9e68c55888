// second attempt
public class Chess {
  public static boolean attacks(int r1, int c1, int r2, int c2) {
    return r1 == r2 || c1 == c2 || Math.abs(r1 - r2) == Math.abs(c1 - c2);
  }
}
