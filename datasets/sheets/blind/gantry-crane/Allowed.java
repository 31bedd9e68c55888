public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        if (args.length == 0) return false;
        for (int i = 0; i < args.length - 1; i++) if (!text(args[i], "right|left|where")) return false;
        return "quit".equals(args[args.length - 1]);
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
