public class Pond {
    public static int weeksToCover(int weed, int pond) {
        if (weed <= 0 || pond <= 0) {
            return -1;
        }
        int weeks = 0;
        while (weed < pond) {
            weed *= 2;
            weeks++;
        }
        return weeks;
    }
}
