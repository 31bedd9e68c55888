public class Ride {
    public static boolean mayRide(int heightCm, int age, boolean withAdult) {
        return heightCm >= 120 && heightCm <= 200 && (age >= 12 || withAdult);
    }
}
