// second attempt
public class MatOps {
  public static int[][] matMul(int[][] m1, int[][] m2) {
    if (m1[0].length != m2.length) {
      throw new IllegalArgumentException("The sizes do not fit");
    }
    int[][] res = new int[m1.length][m2[0].length];
    for (int i = 0; i < m1.length; i++) {
      for (int j = 0; j < m2[0].length; j++) {
        for (int p = 0; p < m2.length; p++) {
          res[i][j] += m1[i][p] * m2[p][j];
        }
      }
    }
    return res;
  }
}
