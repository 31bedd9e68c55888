public class Compensation {
    public static int payout(int distanceKm, int delayMinutes, boolean badWeather) {
        if (delayMinutes < 180 || badWeather) {
            return 0;
        }
        if (distanceKm <= 1500) {
            return 250;
        }
        if (distanceKm <= 3500) {
            return 400;
        }
        return 600;
    }
}
