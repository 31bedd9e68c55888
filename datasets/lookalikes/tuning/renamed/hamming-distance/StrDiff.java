public class StrDiff {
    public static int mismatches(String s, String t) {
        if (s.length() != t.length()) {
            throw new IllegalArgumentException("Lengths must be equal");
        }
        int cnt = 0;
        for (int pos = 0; pos < s.length(); pos++) {
            if (s.charAt(pos) != t.charAt(pos)) {
                cnt++;
            }
        }
        return cnt;
    }
}
