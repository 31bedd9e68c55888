public class Allowed {
    public static boolean allows(String method, Object[] args) {
        if (!method.equals("main")) return true;
        int paid = 0;
        for (Object line : args) {
            if (paid >= 150 || !typed(line, 1, 200)) return false;
            int coin = Integer.parseInt(((String) line).trim());
            if (coin == 10 || coin == 20 || coin == 50 || coin == 100) paid += coin;
        }
        return paid >= 150;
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
