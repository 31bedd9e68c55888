public class LatePenalty {
    public static int finalMark(int mark, int hoursLate) {
        if (hoursLate <= 2) {
            return mark;
        }
        int days = (hoursLate + 23) / 24;
        return Math.max(0, mark - 5 * days);
    }
}
