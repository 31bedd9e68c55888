import java.util.List;

public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("nearest")) return true;
        if (args.length != 2 || !(args[0] instanceof List) || ((List<?>) args[0]).isEmpty()) return false;
        int previous = -1;
        for (Object o : (List<?>) args[0]) {
            if (!between(o, previous + 1, 20000)) return false;
            previous = ((Number) o).intValue();
        }
        return between(args[1], 0, 20000);
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
