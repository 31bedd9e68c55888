public class Pond {
    public static int weeksUntil(int plants, int limit) {
        int weeks = 0;
        while (plants < limit) {
            plants = plants * 2 - 3;
            weeks++;
        }
        return weeks;
    }
}
