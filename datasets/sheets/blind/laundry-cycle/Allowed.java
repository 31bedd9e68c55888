public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("minutes")) return true;
        return args.length == 3 && text(args[0], "COTTON|SYNTHETIC|WOOL") && between(args[1], 1, 9)
                && args[2] instanceof Boolean;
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
