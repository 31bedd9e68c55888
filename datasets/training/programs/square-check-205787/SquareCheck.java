public class SquareCheck {
    public static boolean isIdentity(int[][] m) {
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m.length; c++) if (m[r][c] != (r == c ? 1 : 0)) return false;
        return true;
    }
}
