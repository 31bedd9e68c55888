public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        if (args.length != 3) return false;
        for (Object line : args) if (!"X".equals(line) && !typed(line, 100, 900)) return false;
        return true;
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
