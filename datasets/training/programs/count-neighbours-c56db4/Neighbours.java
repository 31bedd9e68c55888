public class Neighbours {
  /** Counts the cells holding 1 among the eight around a cell. */
  public static int countNeighbours(int[][] grid, int row, int column) {
    if (row < 0 || row >= grid.length || column < 0 || column >= grid[row].length) {
      throw new IllegalArgumentException("The cell is outside the grid");
    }
    int count = 0;
    for (int r = Math.max(0, row - 1); r <= Math.min(grid.length - 1, row + 1); r++) {
      for (int c = Math.max(0, column - 1); c <= Math.min(grid[r].length - 1, column + 1); c++) {
        if ((r != row || c != column) && grid[r][c] == 1) {
          count++;
        }
      }
    }
    return count;
  }
}
