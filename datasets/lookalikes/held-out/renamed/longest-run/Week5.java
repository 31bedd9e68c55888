public class Week5 {
    public static int calc(int[] a) {
        int b = 0;
        int c = 0;
        for (int x = 0; x < a.length; x++) {
            if (x > 0 && a[x] == a[x - 1]) {
                c++;
            } else {
                c = 1;
            }
            b = Math.max(b, c);
        }
        return b;
    }
}
