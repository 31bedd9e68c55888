public class Transposer {
  /** Turns the rows of a matrix into its columns. */
  public static int[][] transpose(int[][] matrix) {
    int[][] turned = new int[matrix[0].length][matrix.length];
    for (int row = 0; row < matrix.length; row++) {
      for (int column = 0; column < matrix[0].length; column++) {
        turned[column][row] = matrix[row][column];
      }
    }
    return turned;
  }
}
