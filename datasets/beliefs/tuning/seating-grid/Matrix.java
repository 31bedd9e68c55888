public class Matrix {
    public static int sumAll(int[][] m) {
        int s = 0;
        for (int r = 0; r < m.length; r++)
            for (int c = 0; c < m.length; c++)
                s += m[r][c];
        return s;
    }

    public static int[] column(int[][] m, int col) {
        int[] out = new int[m.length];
        for (int r = 0; r < m.length; r++) out[r] = m[r][col];
        return out;
    }

    public static void scale(int[][] m, int factor) {
        for (int[] row : m)
            for (int c = 0; c < row.length; c++) row[c] *= factor;
    }

    public static int countTaken(boolean[] seats) {
        int n = 0;
        for (boolean s : seats) if (s) n++;
        return n;
    }
}
