public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        return args.length == 2 && typed(args[0], 0, 9999) && typed(args[1], 0, 9999);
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
