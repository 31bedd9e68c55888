public class MagicSquare {
  /** Tells whether every row, column and diagonal of a square grid has the same total. */
  public static boolean isMagic(int[][] square) {
    int size = square.length;
    int down = 0;
    int up = 0;
    for (int i = 0; i < size; i++) {
      down += square[i][i];
      up += square[size - 1 - i][i];
    }
    for (int i = 0; i < size; i++) {
      int row = 0;
      int column = 0;
      for (int j = 0; j < size; j++) {
        row += square[i][j];
        column += square[j][i];
      }
      if (row != down || column != down) {
        return false;
      }
    }
    return up == down;
  }
}
