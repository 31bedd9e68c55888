public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        if (args.length < 2 || args.length > 31 || !typed(args[0], args.length - 1, args.length - 1)) return false;
        for (int i = 1; i < args.length; i++) if (!text(args[i], "yes|no|abstain")) return false;
        return true;
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }

    private static boolean typed(Object line, int low, int high) {
        if (!(line instanceof String)) return false;
        try {
            int v = Integer.parseInt(((String) line).trim());
            return v >= low && v <= high;
        } catch (NumberFormatException e) {
            return false;
        }
    }
}
