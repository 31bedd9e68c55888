public class Exchange {
    public static boolean mayApply(int credits, int average, boolean languageCert) {
        return credits >= 90 && (average >= 60 || languageCert && average >= 55);
    }
}
