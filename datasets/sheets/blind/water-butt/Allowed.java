public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (method.equals("level")) return args.length == 0;
        if (!method.equals("new") && !method.equals("rain") && !method.equals("draw")) return true;
        if (args.length != 1 || !(args[0] instanceof Number)) return false;
        double litres = ((Number) args[0]).doubleValue();
        return method.equals("new") ? litres >= 10 && litres <= 500 : litres > 0 && litres <= 1000;
    }
}
