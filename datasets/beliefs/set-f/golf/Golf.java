public class Golf {
  public static String holeResult(int par, int strokes) {
    int d = strokes - par;
    if (d == -1) {
      return "birdie";
    }
    if (d == 0) {
      return "par";
    }
    return "bogey";
  }

  public static int roundTotal(int[] holes) {
    int t = 0;
    for (int h : holes) {
      t += h;
    }
    return t;
  }

  public static int bestHole(int[] holes) {
    int best = 0;
    for (int h : holes) {
      if (h < best) {
        best = h;
      }
    }
    return best;
  }
}
