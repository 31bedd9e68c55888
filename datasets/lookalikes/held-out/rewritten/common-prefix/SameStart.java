public class SameStart {
    public static String sharedBeginning(String s1, String s2) {
        String candidate = s1;
        while (!s2.startsWith(candidate))
            candidate = candidate.substring(0, candidate.length() - 1);
        return candidate;
    }
}
