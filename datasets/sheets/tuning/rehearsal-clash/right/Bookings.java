public class Bookings {
    public static boolean clash(int startA, int endA, int startB, int endB) {
        return startA < endB && startB < endA;
    }
}
