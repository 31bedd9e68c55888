public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        return args.length == 2 && text(args[0], ".{1,30}") && text(args[0], "[A-Za-z]+( [A-Za-z]+)*")
                && text(args[1], "[SV]");
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
