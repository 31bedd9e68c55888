public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        return args.length == 1 && typed(args[0], 1, 40);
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
