public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("arrival")) return true;
        return args.length == 3 && between(args[0], 0, 23) && between(args[1], 0, 59) && between(args[2], 10, 720);
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
