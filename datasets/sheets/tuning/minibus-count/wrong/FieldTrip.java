public class FieldTrip {
    public static int busesNeeded(int students) {
        return (students + 14) / 14;
    }
}
