public class CoasterGate {
    public static boolean mayRide(int heightCm, boolean withAdult) {
        return heightCm >= 120 && heightCm <= 200 && heightCm >= 140 || withAdult;
    }
}
