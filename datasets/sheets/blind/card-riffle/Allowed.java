import java.util.List;

public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("merge")) return true;
        if (args.length != 2) return false;
        for (Object pile : args) {
            if (!(pile instanceof List) || ((List<?>) pile).size() > 26) return false;
            for (Object card : (List<?>) pile) if (!between(card, 1, 52)) return false;
        }
        return true;
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
