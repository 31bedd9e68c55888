public class Allowed {
    public static boolean allows(String method, Object[] args) {
        switch (method) {
            case "new": return args.length == 1 && between(args[0], 2, 80);
            case "jump": return args.length == 1 && between(args[0], Integer.MIN_VALUE, Integer.MAX_VALUE);
            case "forward": case "back": case "showing": return args.length == 0;
            default: return true;
        }
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
