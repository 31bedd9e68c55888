public class Mines {
    public static int total(int[][] field) {
        int n = 0;
        for (int[] row : field) {
            for (int c : row) {
                n += c;
            }
        }
        return n;
    }

    public static boolean safe(int[][] field, int r, int c) {
        return field[c][r] == 0;
    }

    public static int[] perRow(int[][] field) {
        int[] out = new int[field.length];
        for (int r = 0; r < field.length; r++) {
            for (int c : field[r]) {
                out[r] += c;
            }
        }
        return out;
    }
}
