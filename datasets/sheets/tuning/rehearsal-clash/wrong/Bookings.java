public class Bookings {
    public static boolean clash(int startA, int endA, int startB, int endB) {
        return (startB >= startA && startB < endA) || (endB > startA && endB <= endA);
    }
}
