import java.util.*;

public class LoShu {
    static int line(int[][] m, int r, int c, int dr, int dc) {
        int s = 0;
        for (int k = 0; k < m.length; k++) s += m[r + k * dr][c + k * dc];
        return s;
    }

    public static boolean verify(int[][] m) {
        HashSet<Integer> sums = new HashSet<>();
        for (int k = 0; k < m.length; k++) {
            sums.add(line(m, k, 0, 0, 1));
            sums.add(line(m, 0, k, 1, 0));
        }
        sums.add(line(m, 0, 0, 1, 1));
        return sums.size() == 1;
    }
}
