public class MatrixSum {
    public static int[][] add(int[][] a, int[][] b) {
        int[][] s = new int[a.length][a[0].length];
        for (int row = 0; row < a.length; row++)
            for (int col = 0; col < a[0].length; col++) s[row][col] = a[row][col] + b[row][col];
        return s;
    }
}
