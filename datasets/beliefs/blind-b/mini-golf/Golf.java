public class Golf {
    public static int againstPar(int[] strokes, int parPerHole) {
        int diff = 0;
        for (int s : strokes) {
            diff += s - parPerHole;
        }
        return diff;
    }

    // holes are numbered from 1
    public static int bestHole(int[] strokes) {
        int best = 0;
        for (int i = 1; i < strokes.length; i++) {
            if (strokes[i] < strokes[best]) {
                best = i;
            }
        }
        return best + 1;
    }

    public static int[] capAt(int[] strokes, int limit) {
        int[] result = new int[strokes.length];
        for (int i = 0; i < strokes.length; i++) {
            result[i] = Math.min(strokes[i], limit);
        }
        return result;
    }
}
