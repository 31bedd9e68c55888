public class Golf {
    public static int points(int par, int strokes, int allowance) {
        if (strokes == 0) {
            return 0;
        }
        int net = strokes - allowance;
        if (strokes >= par + 2) {
            return 0;
        }
        return 2 + par - net;
    }
}
