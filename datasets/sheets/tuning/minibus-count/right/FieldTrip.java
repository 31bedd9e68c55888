public class FieldTrip {
    public static int busesNeeded(int students) {
        return (students + 13) / 14;
    }
}
