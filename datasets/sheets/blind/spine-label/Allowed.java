public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("label")) return true;
        return args.length == 2 && text(args[0], "[A-Za-z]+") && between(args[1], 1900, 2030);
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
