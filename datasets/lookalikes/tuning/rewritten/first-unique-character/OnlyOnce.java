public class OnlyOnce {
    public static char lonely(String s) {
        for (int i = 0; i < s.length(); i++) {
            char x = s.charAt(i);
            if (s.indexOf(x) == s.lastIndexOf(x)) return x;
        }
        return '?';
    }
}
