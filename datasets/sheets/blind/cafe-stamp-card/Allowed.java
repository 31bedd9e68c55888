public class Allowed {
    public static boolean allows(String method, Object[] args) {
        switch (method) {
            case "buy": return args.length == 1 && between(args[0], 80, 600);
            case "new": case "getStamps": return args.length == 0;
            default: return true;
        }
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
