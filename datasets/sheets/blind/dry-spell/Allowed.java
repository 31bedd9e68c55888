import java.util.List;

public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("longestDrySpell")) return true;
        if (args.length != 1 || !(args[0] instanceof List)) return false;
        for (Object o : (List<?>) args[0]) if (!between(o, 0, 300)) return false;
        return true;
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
