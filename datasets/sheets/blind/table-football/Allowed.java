public class Allowed {
    public static boolean allows(String method, Object[] args) {
        switch (method) {
            case "new": return args.length == 1 && between(args[0], 2, 10);
            case "goal": return args.length == 1 && String.valueOf(args[0]).matches("[RB]");
            case "score": case "winner": return args.length == 0;
            default: return true;
        }
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
