public class Levenshtein {
    public static int distance(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) return a.length() + b.length();
        if (a.charAt(0) == b.charAt(0)) return distance(a.substring(1), b.substring(1));
        return 1
                + Math.min(
                        distance(a.substring(1), b.substring(1)),
                        Math.min(distance(a, b.substring(1)), distance(a.substring(1), b)));
    }
}
