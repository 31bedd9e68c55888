import java.util.List;

public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("isValid")) return true;
        if (args.length != 1 || !(args[0] instanceof List)) return false;
        for (Object o : (List<?>) args[0]) if (!text(o, "[a-z]+")) return false;
        return true;
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
