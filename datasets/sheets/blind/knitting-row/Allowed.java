public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("stitches")) return true;
        String one = "[kp]([1-9]|[1-3][0-9]|40)";
        return args.length == 2 && text(args[0], one + "( " + one + ")*")
                && String.valueOf(args[1]).matches("[kp]");
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
