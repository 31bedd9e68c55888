public class Queen {
    public static boolean attacks(int queenRow, int queenCol, int row, int col) {
        int rowGap = row - queenRow;
        int colGap = col - queenCol;
        if (rowGap == 0 && colGap == 0) {
            return false;
        }
        return rowGap == 0 || colGap == 0 || Math.abs(rowGap) == Math.abs(colGap);
    }
}
