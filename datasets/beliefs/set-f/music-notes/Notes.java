public class Notes {
    public static double octaveUp(double hz) {
        return hz * 2;
    }

    public static char nextNote(char note) {
        return (char) (note + 1);
    }

    public static int beatMillis(int bpm) {
        return 60000 / bpm;
    }
}
