import java.util.List;

public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("starring")) return true;
        if (args.length != 1 || !(args[0] instanceof List)) return false;
        List<?> names = (List<?>) args[0];
        for (Object o : names) if (!text(o, "\\p{L}+")) return false;
        return names.size() <= 8;
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
