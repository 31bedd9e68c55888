public class Quadrat {
    public static boolean istMagisch(int[][] feld) {
        int n = feld.length;
        int diag1 = 0;
        int diag2 = 0;
        for (int z = 0; z < n; z++) {
            diag1 += feld[z][z];
            diag2 += feld[n - 1 - z][z];
        }
        for (int z = 0; z < n; z++) {
            int zeile = 0;
            int spalte = 0;
            for (int s = 0; s < n; s++) {
                zeile += feld[z][s];
                spalte += feld[s][z];
            }
            if (zeile != diag1 || spalte != diag1) {
                return false;
            }
        }
        return diag2 == diag1;
    }
}
