public class Quilt {
  public static int patches(int rows, int cols) {
    return rows * cols;
  }

  public static double fabricMetres(int patches) {
    return patches / 8;
  }

  public static boolean cornersMatch(int[][] q) {
    return q[0][0] == q[q.length - 1][q[0].length - 1];
  }
}
