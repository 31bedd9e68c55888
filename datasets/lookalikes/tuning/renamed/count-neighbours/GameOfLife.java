// Week 5 lab
public class GameOfLife {
    public static int aliveAround(int[][] board, int y, int x) {
        if (y < 0 || y >= board.length || x < 0 || x >= board[y].length) {
            throw new IllegalArgumentException("The cell is outside the grid");
        }
        int alive = 0;
        for (int i = Math.max(0, y - 1); i <= Math.min(board.length - 1, y + 1); i++) {
            for (int j = Math.max(0, x - 1); j <= Math.min(board[i].length - 1, x + 1); j++) {
                if ((i != y || j != x) && board[i][j] == 1) {
                    alive++;
                }
            }
        }
        return alive;
    }
}
