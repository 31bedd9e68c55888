public class SchoolTrip {
    public static int adults(int children, boolean infants) {
        if (children < 0) {
            return 0;
        }
        int ratio = infants ? 5 : 8;
        int needed = (children + ratio - 1) / ratio;
        return Math.max(2, needed);
    }
}
