public class Mutations {
    public static int countChanges(String a, String b) {
        if (a.isEmpty()) return 0;
        int here = a.charAt(0) == b.charAt(0) ? 0 : 1;
        return here + countChanges(a.substring(1), b.substring(1));
    }
}
