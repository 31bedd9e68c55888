public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("afterTurn")) return true;
        return args.length == 2 && between(args[0], 2, 501) && between(args[1], 0, 180);
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
