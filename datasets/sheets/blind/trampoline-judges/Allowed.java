import java.util.List;

public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("score")) return true;
        if (args.length != 1 || !(args[0] instanceof List)) return false;
        List<?> marks = (List<?>) args[0];
        for (Object o : marks) if (!between(o, 0, 10)) return false;
        return marks.size() >= 3 && marks.size() <= 9;
    }

    private static boolean between(Object o, long low, long high) {
        if (!(o instanceof Number)) return false;
        double v = ((Number) o).doubleValue();
        return v == Math.rint(v) && v >= low && v <= high;
    }
}
