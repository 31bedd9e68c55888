public class Frame {
  public static int edgeSum(int[][] g) {
    int s = 0;
    for (int i = 0; i < g.length; i++)
      for (int j = 0; j < g[i].length; j++)
        if (i == 0 || j == 0 || i == g.length - 1 || j == g[i].length - 1) s += g[i][j];
    return s;
  }
}
