public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("boxesNeeded") && !method.equals("emptySlots")) return true;
        return args.length == 1 && between(args[0], 0, 500);
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
