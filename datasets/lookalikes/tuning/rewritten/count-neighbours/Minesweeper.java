// Exercise 7
public class Minesweeper {
  static int at(int[][] field, int y, int x) {
    if (y < 0 || x < 0 || y >= field.length || x >= field[0].length) return 0;
    return field[y][x];
  }

  public static int minesAround(int[][] field, int y, int x) {
    return at(field, y - 1, x - 1)
        + at(field, y - 1, x)
        + at(field, y - 1, x + 1)
        + at(field, y, x - 1)
        + at(field, y, x + 1)
        + at(field, y + 1, x - 1)
        + at(field, y + 1, x)
        + at(field, y + 1, x + 1);
  }
}
