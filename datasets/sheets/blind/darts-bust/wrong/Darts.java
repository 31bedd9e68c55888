public class Darts {
    public static int afterTurn(int remaining, int scored) {
        int left = remaining - scored;
        if (left < 0) {
            return remaining;
        }
        return left;
    }
}
