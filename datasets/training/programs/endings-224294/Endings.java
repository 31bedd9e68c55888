public class Endings {
    public static String commonSuffix(String first, String second) {
        int n = 0;
        while (n < first.length()
                && n < second.length()
                && first.charAt(first.length() - 1 - n) == second.charAt(second.length() - 1 - n))
            n++;
        return first.substring(first.length() - n);
    }
}
