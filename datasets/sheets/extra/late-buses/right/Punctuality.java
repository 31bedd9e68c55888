public class Punctuality {
    public static int countLate(int[] delays) {
        int count = 0;
        for (int delay : delays) {
            if (delay > 5) {
                count++;
            }
        }
        return count;
    }
}
