public class Seating {
    // 1 = taken, 0 = free
    static int countTaken(int[][] seats) {
        int taken = 0;
        for (int r = 0; r < seats.length; r++)
            for (int c = 0; c < seats.length; c++)
                if (seats[r][c] == 1)
                    taken++;
        return taken;
    }

    static boolean isRowFull(int[][] seats, int row) {
        for (int seat : seats[row])
            if (seat == 0)
                return false;
        return true;
    }
}
