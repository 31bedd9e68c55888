public class MatrixLab {
    static int cell(int[] r, int[][] b, int c) {
        int s = 0;
        int k = 0;
        for (int v : r) s += v * b[k++][c];
        return s;
    }

    public static int[][] times(int[][] a, int[][] b) {
        int[][] ans = new int[a.length][];
        for (int i = 0; i < a.length; i++) {
            ans[i] = new int[b[0].length];
            for (int j = 0; j < ans[i].length; j++) ans[i][j] = cell(a[i], b, j);
        }
        return ans;
    }
}
