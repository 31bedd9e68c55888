public class Allowed {
    public static boolean allows(String method, Object[] args) {
        switch (method) {
            case "record": return args.length == 1 && between(args[0], -40, 25);
            case "new": case "warmest": case "alarms": return args.length == 0;
            default: return true;
        }
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
