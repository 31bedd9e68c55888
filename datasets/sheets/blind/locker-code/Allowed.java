public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("isAcceptable")) return true;
        return args.length == 1 && args[0] instanceof String;
    }
}
