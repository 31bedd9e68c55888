public class Chess {
    public static int worth(char piece) {
        if (piece == 'Q') {
            return 9;
        }
        if (piece == 'R') {
            return 5;
        }
        if (piece == 'P') {
            return 1;
        }
        return 3;
    }

    public static boolean dark(int row, int col) {
        return (row + col) % 2 == 0;
    }

    public static char fileOf(int col) {
        return (char) ('a' + col);
    }

    public static boolean rookCan(String from, String to) {
        return from.charAt(0) == to.charAt(0);
    }
}
