public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("toTag")) return true;
        return args.length == 1 && text(args[0], "[A-Za-z]+( [A-Za-z]+)*");
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
