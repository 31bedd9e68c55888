public class Squash {
    public static String shorten(String s) {
        String r = "";
        char prev = s.charAt(0);
        int n = 0;
        for (char ch : s.toCharArray()) {
            if (ch == prev) n++;
            else {
                r = r + prev + n;
                prev = ch;
                n = 1;
            }
        }
        return r + prev + n;
    }
}
