public class Squash {
    // aaabb becomes a3b2
    public static String compress(String s) {
        String out = "";
        int i = 0;
        while (i < s.length()) {
            int j = i;
            while (j < s.length() && s.charAt(j) == s.charAt(i)) {
                j++;
            }
            out = out + s.charAt(i) + (j - i);
            i = j;
        }
        return out;
    }

    public static String expand(String s) {
        String out = "";
        for (int i = 0; i < s.length(); i += 2) {
            int times = s.charAt(i + 1) - '0';
            for (int k = 0; k < times; k++) {
                out += s.charAt(i);
            }
        }
        return out;
    }
}
