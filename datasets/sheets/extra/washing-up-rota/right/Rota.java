public class Rota {
    public static int[] nextWeek(int[] rooms) {
        int[] next = new int[rooms.length];
        if (rooms.length == 0) {
            return next;
        }
        next[0] = rooms[rooms.length - 1];
        for (int i = 1; i < rooms.length; i++) {
            next[i] = rooms[i - 1];
        }
        return next;
    }
}
