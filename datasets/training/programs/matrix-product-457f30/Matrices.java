public class Matrices {
  /** Multiplies two matrices, rows by columns. */
  public static int[][] multiply(int[][] left, int[][] right) {
    if (left[0].length != right.length) {
      throw new IllegalArgumentException("The sizes do not fit");
    }
    int[][] product = new int[left.length][right[0].length];
    for (int row = 0; row < left.length; row++) {
      for (int column = 0; column < right[0].length; column++) {
        for (int k = 0; k < right.length; k++) {
          product[row][column] += left[row][k] * right[k][column];
        }
      }
    }
    return product;
  }
}
