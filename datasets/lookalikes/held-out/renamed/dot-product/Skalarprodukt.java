public class Skalarprodukt {
    public static int berechne(int[] u, int[] v) {
        if (u.length != v.length) {
            throw new IllegalArgumentException("Lengths must be equal");
        }
        int summe = 0;
        for (int stelle = 0; stelle < u.length; stelle++) {
            summe += u[stelle] * v[stelle];
        }
        return summe;
    }
}
