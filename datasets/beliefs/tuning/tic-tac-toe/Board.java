public class Board {

    // only checks rows and columns so far
    public static boolean hasWon(char[][] b, char player) {
        for (int i = 0; i < 3; i++) {
            if (b[i][0] == player && b[i][1] == player && b[i][2] == player) return true;
            if (b[0][i] == player && b[1][i] == player && b[2][i] == player) return true;
        }
        return false;
    }

    public static char otherPlayer(char p) {
        return p == 'X' ? 'O' : 'X';
    }

    public static int squareNumber(int row, int col) {
        return row * 3 + col + 1;
    }
}
