public class Allowed {
    public static boolean allows(String method, Object[] args) {
        switch (method) {
            case "new": return args.length == 1 && between(args[0], 1, 5000);
            case "bid": return args.length == 2 && text(args[0], "(?s).+") && between(args[1], 1, 5000);
            case "leader": case "highest": return args.length == 0;
            default: return true;
        }
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
