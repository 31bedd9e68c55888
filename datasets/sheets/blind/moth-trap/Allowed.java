public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        if (args.length < 2) return false;
        for (int i = 0; i < args.length - 1; i++) if (!typed(args[i], 0, 500)) return false;
        return typed(args[args.length - 1], -1, -1);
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
