public class Allowed {
    public static boolean allows(String method, Object[] args) {
        switch (method) {
            case "join": return args.length == 1 && text(args[0], "[a-z0-9]{2,8}");
            case "new": case "next": case "size": return args.length == 0;
            default: return true;
        }
    }

    private static boolean text(Object o, String pattern) {
        return o instanceof String && ((String) o).matches(pattern);
    }
}
