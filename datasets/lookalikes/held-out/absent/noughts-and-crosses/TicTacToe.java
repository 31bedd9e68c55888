// Exercise 6
public class TicTacToe {
    public static boolean hasWon(char[][] b, char p) {
        for (int i = 0; i < 3; i++) {
            if (b[i][0] == p && b[i][1] == p && b[i][2] == p) return true;
            if (b[0][i] == p && b[1][i] == p && b[2][i] == p) return true;
        }
        return b[1][1] == p && (b[0][0] == p && b[2][2] == p || b[0][2] == p && b[2][0] == p);
    }
}
