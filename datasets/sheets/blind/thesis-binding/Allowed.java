public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("sheets") && !method.equals("cost")) return true;
        return args.length == 2 && between(args[0], 1, 900) && args[1] instanceof Boolean;
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
