public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("flag")) return true;
        return args.length == 1 && args[0] instanceof Number && ((Number) args[0]).doubleValue() <= 120;
    }
}
