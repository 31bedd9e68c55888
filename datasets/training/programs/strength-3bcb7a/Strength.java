public class Strength {
    public static String rate(String pw) {
        int pts = 0;
        if (pw.length() >= 8) pts++;
        if (pw.matches(".*[0-9].*")) pts++;
        if (!pw.equals(pw.toLowerCase())) pts++;
        return pts == 3 ? "strong" : pts == 2 ? "medium" : "weak";
    }
}
