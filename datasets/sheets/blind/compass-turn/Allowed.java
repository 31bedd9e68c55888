public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("turn")) return true;
        return args.length == 2 && between(args[0], 0, 359) && between(args[1], -720, 720);
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
