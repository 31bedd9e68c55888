public class Bridge {
    public static boolean safe(int[] tonnes, int limit) {
        if (tonnes.length == 1) {
            return tonnes[0] <= limit;
        }
        for (int i = 1; i < tonnes.length; i++) {
            if (tonnes[i - 1] + tonnes[i] > limit) {
                return false;
            }
        }
        return true;
    }
}
