public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("weeksUntil")) return true;
        return args.length == 2 && between(args[0], 4, 100000) && between(args[1], 1, 100000);
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
